//! Past 128 cases a `match` on the leaf is written in parts, and must still do the same.

use multistate::{CharacterState, due_in, state_machine};

#[derive(CharacterState, Default)]
#[state(context = u32, update)]
struct Count;

impl Count {
    fn update(&mut self, updates: &mut u32) {
        *updates += 1;
    }
}

/// A parent with a default for each pair of names.
macro_rules! wide {
    ($($parent:ident $leaf:ident)*) => {
        state_machine! {
            machine Wide(updates: u32) {
                #[derive(Default)]
                states {
                    $($parent: () { $leaf: Count lasts(2), default $leaf; })*
                    Last: () { Rest: () lasts(9), Wait: (), default Wait; }
                }
                timed;
                default Wait;
            }
        }
    };
}

wide! {
    P0 L0 P1 L1 P2 L2 P3 L3 P4 L4 P5 L5 P6 L6 P7 L7 P8 L8 P9 L9
    P10 L10 P11 L11 P12 L12 P13 L13 P14 L14 P15 L15 P16 L16 P17 L17 P18 L18 P19 L19
    P20 L20 P21 L21 P22 L22 P23 L23 P24 L24 P25 L25 P26 L26 P27 L27 P28 L28 P29 L29
    P30 L30 P31 L31 P32 L32 P33 L33 P34 L34 P35 L35 P36 L36 P37 L37 P38 L38 P39 L39
    P40 L40 P41 L41 P42 L42 P43 L43 P44 L44 P45 L45 P46 L46 P47 L47 P48 L48 P49 L49
    P50 L50 P51 L51 P52 L52 P53 L53 P54 L54 P55 L55 P56 L56 P57 L57 P58 L58 P59 L59
    P60 L60 P61 L61 P62 L62 P63 L63 P64 L64 P65 L65 P66 L66 P67 L67 P68 L68 P69 L69
    P70 L70 P71 L71 P72 L72 P73 L73 P74 L74 P75 L75 P76 L76 P77 L77 P78 L78 P79 L79
    P80 L80 P81 L81 P82 L82 P83 L83 P84 L84 P85 L85 P86 L86 P87 L87 P88 L88 P89 L89
    P90 L90 P91 L91 P92 L92 P93 L93 P94 L94 P95 L95 P96 L96 P97 L97 P98 L98 P99 L99
    P100 L100 P101 L101 P102 L102 P103 L103 P104 L104 P105 L105 P106 L106 P107 L107 P108 L108 P109 L109
    P110 L110 P111 L111 P112 L112 P113 L113 P114 L114 P115 L115 P116 L116 P117 L117 P118 L118 P119 L119
    P120 L120 P121 L121 P122 L122 P123 L123 P124 L124 P125 L125 P126 L126 P127 L127 P128 L128 P129 L129
}

#[test]
fn updates_durations_defaults_and_deadlines_reach_the_last_leaves() {
    let (mut wide, mut updates) = (Wide::at(WideStates::default(), WideTarget::L129), 0);
    assert_eq!(due_in(&wide, &updates), Some(1));
    let change = wide.tick_by(2, &mut updates).unwrap();
    assert_eq!((change.next(), updates), (WideStateId::L129, 1));

    wide.force_set(WideTarget::Rest, &mut updates);
    assert_eq!(due_in(&wide, &updates), Some(9));
    assert_eq!(wide.tick_by(9, &mut updates).unwrap().next(), WideStateId::Wait);
}
