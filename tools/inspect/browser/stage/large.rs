//! A machine with 200 states: 20 parents of 9 leaves each.

macro_rules! quest {
    ($($place:ident: $a:ident $b:ident $c:ident $d:ident $e:ident $f:ident $g:ident $h:ident $i:ident > $next:ident;)*) => {
        multistate::state_machine! {
            pub(crate) machine Quest {
                #[derive(Default)]
                states {$(
                    $place: () { $a: (), $b: (), $c: (), $d: (), $e: (), $f: (), $g: (), $h: (), $i: () },
                )*}
                default A1;
                on Won {$(
                    $a => $b, $b => $c, $c => $d, $d => $i, $e => $f, $f => $g, $g => $h, $h => $i, $i => $next,
                )*}
                on Lost { $($a | $b => $e, $g => $c,)* _ => {} }
            }
        }
    };
}

quest! {
    Docks: A1 A2 A3 A4 A5 A6 A7 A8 A9 > B1;
    Market: B1 B2 B3 B4 B5 B6 B7 B8 B9 > C1;
    Sewers: C1 C2 C3 C4 C5 C6 C7 C8 C9 > D1;
    Chapel: D1 D2 D3 D4 D5 D6 D7 D8 D9 > E1;
    Library: E1 E2 E3 E4 E5 E6 E7 E8 E9 > F1;
    Forge: F1 F2 F3 F4 F5 F6 F7 F8 F9 > G1;
    Garden: G1 G2 G3 G4 G5 G6 G7 G8 G9 > H1;
    Tower: H1 H2 H3 H4 H5 H6 H7 H8 H9 > I1;
    Crypt: I1 I2 I3 I4 I5 I6 I7 I8 I9 > J1;
    Bridge: J1 J2 J3 J4 J5 J6 J7 J8 J9 > K1;
    Mines: K1 K2 K3 K4 K5 K6 K7 K8 K9 > L1;
    Marsh: L1 L2 L3 L4 L5 L6 L7 L8 L9 > M1;
    Cliffs: M1 M2 M3 M4 M5 M6 M7 M8 M9 > N1;
    Camp: N1 N2 N3 N4 N5 N6 N7 N8 N9 > O1;
    Ruins: O1 O2 O3 O4 O5 O6 O7 O8 O9 > P1;
    Caves: P1 P2 P3 P4 P5 P6 P7 P8 P9 > Q1;
    Keep: Q1 Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9 > R1;
    Vault: R1 R2 R3 R4 R5 R6 R7 R8 R9 > S1;
    Roof: S1 S2 S3 S4 S5 S6 S7 S8 S9 > T1;
    Throne: T1 T2 T3 T4 T5 T6 T7 T8 T9 > A1;
}
