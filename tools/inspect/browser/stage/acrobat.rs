//! A machine of 64 leaves in 10 parents, whose first leaf has 13 ways out.

macro_rules! acrobat {
    ($($place:ident $event:ident: $a:ident $b:ident $c:ident $d:ident $e:ident $f:ident $($g:ident)?;)*) => {
        multistate::state_machine! {
            pub(crate) machine Acrobat(stamina: u32) {
                #[derive(Default)]
                states {$( $place: () { $a: (), $b: (), $c: (), $d: (), $e: (), $f: (), $($g: (),)? }, )*}
                timed;
                default Stand;
                on Onward { $( $a => $b, $b => $c, $c => $d, $d => $e, $e => $f, $($g => $a,)? )* _ => {} }
                $( on $event { Stand | Hover => $a, _ => {} } )*
                on Boost { Stand if *stamina > 5 => Sprint, Walk => Sprint, _ => {} }
                on Duck { Stand during(2..9) => Crouch, _ => {} }
                on tick { Stand after(600) => Sit }
            }
        }
    };
}

acrobat! {
    Ground Landed: Walk Run Skid Crouch Sit Stand Sprint;
    Air Jumped: Leap Rise Peak Fall Dive Flip Hover;
    Water Splashed: Float Swim Sink Surface Tread Wade Drown;
    Wall Clung: Cling Climb Slide Kick Peek Vault Slip;
    Ledge Caught: Hang Shimmy Heave Teeter Lean Lower;
    Rope Grabbed: Grip Swing Ascend Descend Twirl Release;
    Ride Mounted: Mount Trot Canter Gallop Rear Dismount;
    Fight Drew: Guard Jab Cross Hook Parry Riposte;
    Magic Chanted: Chant Charge Aim Cast Channel Fizzle;
    Hurt Struck: Flinch Reel Topple Lie Crawl Recover;
}
