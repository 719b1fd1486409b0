//! One step of the fight. The recorders are all that the inspector asks of a game.

use multistate_inspect::{Inspector, Recorder};

use crate::arena::Arena;
use crate::knight::{Knight, KnightEvent, KnightStates};
use crate::ogre::{MeleeStateId, Ogre, OgreEvent, OgreStateId, OgreStates};

pub(crate) struct Fight {
    arena: Arena,
    ogre: (Ogre, Recorder<Ogre>),
    knight: (Knight, Recorder<Knight>),
    steps: u64,
}

impl Fight {
    pub(crate) fn new(inspector: &Inspector) -> Self {
        let mut arena = Arena::new();
        let ogre = (
            Ogre::new(OgreStates::default(), &mut arena),
            inspector.recorder("Ogre").with_values().with_payloads().with_settings(),
        );
        let knight = (
            Knight::new(KnightStates::default(), &mut arena),
            inspector.recorder("Knight").with_values().with_settings(),
        );
        Self { arena, ogre, knight, steps: 0 }
    }

    pub(crate) fn step(&mut self) {
        let Self { arena, ogre: (ogre, ogre_recorder), knight: (knight, knight_recorder), steps } =
            self;
        *steps += 1;

        // The knight's player mashes one button, and is not always quick enough with the other.
        let melee = &ogre.states().melee;
        let sees_it_coming = melee.current() == MeleeStateId::Windup && melee.elapsed() == 24;
        let events = [
            std::mem::take(&mut arena.ogre_strikes).then_some(KnightEvent::Struck),
            (sees_it_coming && ogre.current() == OgreStateId::Fight)
                .then_some(KnightEvent::RollPressed),
            (steps.is_multiple_of(47) && ogre.current() != OgreStateId::Dead)
                .then_some(KnightEvent::AttackPressed),
        ];
        knight_recorder.show("arena", arena);
        for event in events.into_iter().flatten() {
            knight_recorder.handle(knight, event, arena);
        }
        knight_recorder.tick(knight, arena);

        let damage = arena.knight_strikes.take();
        arena.ogre_health = arena.ogre_health.saturating_sub(damage.unwrap_or(0));
        ogre_recorder.show("arena", arena);
        if let Some(damage) = damage {
            ogre_recorder.handle(ogre, OgreEvent::Hit(damage), arena);
        }
        ogre_recorder.tick(ogre, arena);
    }
}
