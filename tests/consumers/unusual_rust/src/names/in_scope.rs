//! Items of the user's that hide, or compete with, what the output relies on.

mod without_the_prelude {
    #![no_implicit_prelude]

    machine_and_test!();
    team_and_test!();
}

#[expect(dead_code, unused_macros, reason = "the output must use none of these")]
mod with_the_prelude_hidden {
    struct Result;
    struct Option;
    struct Some;
    struct None;
    struct Ok;
    struct Err;
    struct PhantomData;
    trait Default {}
    trait Clone {}
    trait Copy {}
    trait Sized {}
    trait From {}
    trait Into {}
    trait IntoIterator {}
    mod core {}
    mod std {}
    mod fmt {}
    mod multistate {}

    macro_rules! matches {
        () => {};
    }
    macro_rules! unreachable {
        () => {};
    }
    macro_rules! write {
        () => {};
    }

    machine_and_test!();
    team_and_test!();
}

#[expect(dead_code, reason = "the output must call none of these")]
mod with_inherent_methods_named_like_those_of_traits {
    machine_and_test!();
    team_and_test!();

    macro_rules! decoys {
        ($($ty:ty),*) => {$(
            impl $ty {
                fn clone(&self) {}
                fn default() {}
                fn from() {}
                fn into(self) {}
                fn eq(&self) {}
                fn fmt(&self) {}
                fn parts(&self) {}
                fn assemble() {}
                fn ask(&self) {}
                fn run(&self) {}
                fn step(&self) {}
                fn speed(&self) {}
            }
        )*};
    }
    decoys!(Climb, Climber, ClimberStates, ClimberStateId, ClimberTarget, ClimberEvent);
    decoys!(Rope, RopeStates, RopeEvent<'_>, RopeCooldowns, Team, TeamStates, TeamStateId);

    impl Climb {
        fn priority(&self) {}
        fn validate(&mut self) {}
    }
}
