use multistate_tests::{AirJump, Hero, Locomotion, WallJump, WallSlide};
/// The leaves of `Player`: the states that can be current.
pub enum PlayerStateId {
    /// The state `Locomotion`.
    Locomotion,
    /// The state `WallSlide`.
    WallSlide,
    /// The state `WallJump`.
    WallJump,
    /// The state `AirJump`.
    AirJump,
    /// The state `Flinch`.
    Flinch,
}
#[automatically_derived]
#[doc(hidden)]
unsafe impl ::core::clone::TrivialClone for PlayerStateId {}
#[automatically_derived]
impl ::core::clone::Clone for PlayerStateId {
    #[inline]
    fn clone(&self) -> PlayerStateId {
        *self
    }
}
#[automatically_derived]
impl ::core::marker::Copy for PlayerStateId {}
#[automatically_derived]
impl ::core::marker::StructuralPartialEq for PlayerStateId {}
#[automatically_derived]
impl ::core::cmp::PartialEq for PlayerStateId {
    #[inline]
    fn eq(&self, other: &PlayerStateId) -> bool {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        __self_discr == __arg1_discr
    }
}
#[automatically_derived]
impl ::core::cmp::Eq for PlayerStateId {
    #[doc(hidden)]
    #[coverage(off)]
    fn assert_fields_are_eq(&self) {}
}
#[automatically_derived]
impl ::core::cmp::PartialOrd for PlayerStateId {
    #[inline]
    fn partial_cmp(
        &self,
        other: &PlayerStateId,
    ) -> ::core::option::Option<::core::cmp::Ordering> {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::PartialOrd::partial_cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::cmp::Ord for PlayerStateId {
    #[inline]
    fn cmp(&self, other: &PlayerStateId) -> ::core::cmp::Ordering {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::Ord::cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::hash::Hash for PlayerStateId {
    #[inline]
    fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        ::core::hash::Hash::hash(&__self_discr, state)
    }
}
/// What `Player` can be asked to enter: a leaf or a multi.
pub enum PlayerTarget {
    /// The state `Locomotion`.
    Locomotion,
    /// The state `WallSlide`.
    WallSlide,
    /// The state `WallJump`.
    WallJump,
    /// The state `AirJump`.
    AirJump,
    /// The state `Flinch`.
    Flinch,
    /// The multi `Idle`.
    Idle,
    /// The multi `Jump`.
    Jump,
}
#[automatically_derived]
#[doc(hidden)]
unsafe impl ::core::clone::TrivialClone for PlayerTarget {}
#[automatically_derived]
impl ::core::clone::Clone for PlayerTarget {
    #[inline]
    fn clone(&self) -> PlayerTarget {
        *self
    }
}
#[automatically_derived]
impl ::core::marker::Copy for PlayerTarget {}
#[automatically_derived]
impl ::core::marker::StructuralPartialEq for PlayerTarget {}
#[automatically_derived]
impl ::core::cmp::PartialEq for PlayerTarget {
    #[inline]
    fn eq(&self, other: &PlayerTarget) -> bool {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        __self_discr == __arg1_discr
    }
}
#[automatically_derived]
impl ::core::cmp::Eq for PlayerTarget {
    #[doc(hidden)]
    #[coverage(off)]
    fn assert_fields_are_eq(&self) {}
}
#[automatically_derived]
impl ::core::cmp::PartialOrd for PlayerTarget {
    #[inline]
    fn partial_cmp(
        &self,
        other: &PlayerTarget,
    ) -> ::core::option::Option<::core::cmp::Ordering> {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::PartialOrd::partial_cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::cmp::Ord for PlayerTarget {
    #[inline]
    fn cmp(&self, other: &PlayerTarget) -> ::core::cmp::Ordering {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        let __arg1_discr = ::core::intrinsics::discriminant_value(other);
        ::core::cmp::Ord::cmp(&__self_discr, &__arg1_discr)
    }
}
#[automatically_derived]
impl ::core::hash::Hash for PlayerTarget {
    #[inline]
    fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
        let __self_discr = ::core::intrinsics::discriminant_value(self);
        ::core::hash::Hash::hash(&__self_discr, state)
    }
}
/// The events that `Player` handles.
pub enum PlayerEvent {
    /// The event `JumpPressed`.
    JumpPressed,
    /// The event `Hit`.
    Hit(f32),
}
enum __PlayerKept {
    JumpPressed,
}
/// Every state of `Player`, current or not.
pub struct PlayerStates {
    /// The state `Locomotion`.
    pub locomotion: Locomotion,
    /// The state `WallSlide`.
    pub wall_slide: WallSlide,
    /// The state `WallJump`.
    pub wall_jump: WallJump,
    /// The state `AirJump`.
    pub air_jump: AirJump,
    /// The state `Flinch`.
    pub flinch: (),
}
/// What the hero is doing.
///
/// Its default is `Idle`.
///
/// # Multis
///
/// - `Idle`, chosen again each tick: `WallSlide`, then `Locomotion`
/// - `Jump`: `WallJump`, then `AirJump`
///
/// # Events
///
/// - `JumpPressed`, buffered
/// - `Hit(push)`
pub struct Player {
    states: PlayerStates,
    position: ::multistate::__private::Position<PlayerStateId>,
    kept: ::multistate::__private::Slot<__PlayerKept>,
}
const _: () = {
    use ::multistate::__private as __ms;
    impl __ms::Layout for PlayerStateId {
        type Target = PlayerTarget;
        type Status = u8;
        type Clock = u32;
        type History = [__ms::Option<__ms::Place<Self>>; 0];
        type Answers = [__ms::Answer; 2];
        const INITIAL: PlayerTarget = PlayerTarget::Idle;
        const WATCHERS: &'static [PlayerTarget] = &[PlayerTarget::Idle];
        #[inline(always)]
        fn choose(target: PlayerTarget, chooser: &mut impl __ms::Chooser<Self>) -> bool {
            let leaf = match target {
                PlayerTarget::Idle => {
                    let watch = __ms::Some(PlayerTarget::Idle);
                    return chooser.member(PlayerStateId::WallSlide, watch)
                        || chooser.member(PlayerStateId::Locomotion, watch);
                }
                PlayerTarget::Jump => {
                    return chooser.member(PlayerStateId::WallJump, __ms::None)
                        || chooser.member(PlayerStateId::AirJump, __ms::None);
                }
                PlayerTarget::Locomotion => PlayerStateId::Locomotion,
                PlayerTarget::WallSlide => PlayerStateId::WallSlide,
                PlayerTarget::WallJump => PlayerStateId::WallJump,
                PlayerTarget::AirJump => PlayerStateId::AirJump,
                PlayerTarget::Flinch => PlayerStateId::Flinch,
            };
            chooser.leaf(leaf)
        }
    }
    impl Player {
        /// Where the machine goes when a state has finished.
        pub const DEFAULT: PlayerTarget = <Self as __ms::Machine>::DEFAULT;
        /// The declaration as data, with `mermaid()` and `dot()`.
        pub const GRAPH: __ms::Graph = <Self as __ms::Machine>::GRAPH;
        /// Validates the states and forces the initial target.
        pub fn new(states: PlayerStates, context: &mut Hero) -> Self {
            __ms::Drive::new(states, context)
        }
        /// Validates the states and stands in `target`, with no guard, hook or `observe`.
        pub fn at(states: PlayerStates, target: impl __ms::Into<PlayerTarget>) -> Self {
            __ms::Machine::at(states, target)
        }
        /// Runs the first arm of the event that matches.
        #[inline]
        pub fn handle(
            &mut self,
            event: PlayerEvent,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            match event {
                PlayerEvent::JumpPressed => {
                    self.states
                        .__buffer_jump_pressed(
                            &mut self.kept,
                            &mut self.position,
                            context,
                        )
                }
                PlayerEvent::Hit(push) => {
                    self.states.__on_hit(&mut self.position, context, push)
                }
            }
        }
        /// Advances time by `step`, makes at most one change, then updates the current state.
        #[inline]
        pub fn tick_by(
            &mut self,
            step: u32,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Change<Self>> {
            let Self { states, position, kept, .. } = self;
            position.advance(step);
            let change = 'decide: {
                states.__on_tick(position, context);
                if let __ms::Some(waiting) = &kept.0 {
                    let delivery = match &waiting.event {
                        __PlayerKept::JumpPressed => {
                            states.__on_jump_pressed(position, context)
                        }
                    };
                    if let change @ __ms::Some(_) = kept.settle(delivery, step) {
                        break 'decide change;
                    }
                }
                if position.is_watched_by::<{ PlayerTarget::Idle as usize }>() {
                    __ms::choose_again(PlayerTarget::Idle, position, states, context)
                } else if position.is_finished() {
                    __ms::change(
                            __ms::Force,
                            PlayerTarget::Idle,
                            position,
                            states,
                            context,
                            __ms::no_block,
                        )
                        .change()
                } else {
                    __ms::None
                }
            };
            __ms::update::<Self, _>(position, states, context);
            change
        }
        /// `tick_by` one unit of time.
        #[inline(always)]
        pub fn tick(&mut self, context: &mut Hero) -> __ms::Option<__ms::Change<Self>> {
            Self::tick_by(self, 1, context)
        }
        /// Enters the target if the guards agree, unless it is already current.
        #[inline]
        pub fn try_set(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_set(self, target, context)
        }
        /// Enters the target if the guards agree, even if it is already current.
        #[inline]
        pub fn try_reset(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_reset(self, target, context)
        }
        /// Enters the target if its entry guards agree. Exit guards are not asked.
        #[inline]
        pub fn try_cancel(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::try_cancel(self, target, context)
        }
        /// Enters a leaf with no guard asked, or the first willing member of a multi.
        #[inline]
        pub fn force_set(
            &mut self,
            target: impl __ms::Into<PlayerTarget>,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::Drive::force_set(self, target, context)
        }
        /// The leaf that `try_reset` would enter.
        #[inline]
        pub fn can_set(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Result<PlayerStateId, __ms::Refusal<Self>> {
            __ms::Drive::can_set(self, target, context)
        }
        /// Asks the same guards as `can_set`, and reports on every candidate.
        #[inline]
        pub fn explain(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Explanation<Self> {
            __ms::Drive::explain(self, target, context)
        }
        /// `try_set` on each target, up to the first that is not refused.
        #[inline]
        pub fn try_set_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item = impl __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_set_any(self, targets, context)
        }
        /// `try_reset` on each target, up to the first that is not refused.
        #[inline]
        pub fn try_reset_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item = impl __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_reset_any(self, targets, context)
        }
        /// `can_set` on each target, up to the first that is not refused.
        #[inline]
        pub fn can_set_any(
            &self,
            targets: impl __ms::IntoIterator<Item = impl __ms::Into<PlayerTarget>>,
            context: &Hero,
        ) -> __ms::Option<PlayerStateId> {
            __ms::Drive::can_set_any(self, targets, context)
        }
        /// The current leaf.
        #[inline(always)]
        pub const fn current(&self) -> PlayerStateId {
            self.position.current()
        }
        /// The auto multi that chooses again each tick, if any.
        #[inline]
        pub fn watching(&self) -> __ms::Option<PlayerTarget> {
            self.position.watching()
        }
        /// Whether the current state has finished, and will give way in the next tick.
        #[inline]
        pub fn is_finished(&self) -> bool {
            self.position.is_finished()
        }
        /// Every state, current or not.
        #[inline]
        pub const fn states(&self) -> &PlayerStates {
            &self.states
        }
        /// Every state. Call their `validate()` after editing settings.
        #[inline]
        pub const fn states_mut(&mut self) -> &mut PlayerStates {
            &mut self.states
        }
        /// The priority of the current leaf.
        #[inline]
        pub fn priority(&self) -> i32 {
            __ms::Machine::priority(self)
        }
        /// The movement speed multiplier of the current leaf.
        #[inline]
        pub fn movement_speed_multiplier(&self) -> f32 {
            __ms::Machine::movement_speed_multiplier(self)
        }
        /// The time since the last change. It stops at `u32::MAX`.
        #[inline]
        pub const fn elapsed(&self) -> u32 {
            self.position.elapsed()
        }
        /// Whether an event is kept.
        #[inline]
        pub const fn is_buffering(&self) -> bool {
            self.kept.0.is_some()
        }
        /// Drops the kept event, if any.
        #[inline]
        pub fn clear_buffer(&mut self) {
            self.kept = __ms::Slot::EMPTY;
        }
    }
    impl PlayerStates {
        #[inline(always)]
        fn __on_jump_pressed(
            &mut self,
            position: &mut __ms::Position<PlayerStateId>,
            context: &mut Hero,
        ) -> __ms::Delivery<Player> {
            __ms::Delivery::of(
                __ms::change(
                    __ms::Set,
                    PlayerTarget::Jump,
                    position,
                    self,
                    context,
                    __ms::no_block,
                ),
            )
        }
        #[inline(always)]
        fn __buffer_jump_pressed(
            &mut self,
            kept: &mut __ms::Slot<__PlayerKept>,
            position: &mut __ms::Position<PlayerStateId>,
            context: &mut Hero,
        ) -> __ms::Outcome<Player> {
            *kept = __ms::Slot::EMPTY;
            match self.__on_jump_pressed(position, context) {
                __ms::Delivery::Spent(outcome) => outcome,
                __ms::Delivery::Unspent(outcome) => {
                    kept.keep(6, __PlayerKept::JumpPressed, outcome)
                }
            }
        }
    }
    impl PlayerStates {
        #[inline(always)]
        fn __on_hit(
            &mut self,
            position: &mut __ms::Position<PlayerStateId>,
            context: &mut Hero,
            push: f32,
        ) -> __ms::Outcome<Player> {
            match position.current() {
                _ if __ms::read(
                    context,
                    |hero| -> bool {
                        let _ = hero;
                        push > 1.0
                    },
                ) => {
                    __ms::change(
                        __ms::Force,
                        PlayerTarget::Flinch,
                        position,
                        self,
                        context,
                        #[inline(always)]
                        |states, context| Self::__block_hit_1(states, context, push),
                    )
                }
                _ => __ms::Outcome::Unchanged,
            }
        }
        #[inline]
        fn __block_hit_1(&mut self, hero: &mut Hero, push: f32) {
            let _ = hero;
            let _ = push;
            hero.at_wall = false;
        }
    }
    impl PlayerStates {
        #[inline(always)]
        fn __on_tick(
            &mut self,
            position: &mut __ms::Position<PlayerStateId>,
            context: &mut Hero,
        ) {
            match position.current() {
                PlayerStateId::Flinch if position.has_lasted(12) => {
                    position.finish();
                }
                _ => {}
            }
        }
    }
    impl __ms::Dispatch<Hero> for Player {
        const LISTED: u8 = __ms::union(
            &[
                <Locomotion as __ms::Hooks<Hero, Player>>::LISTED,
                <WallSlide as __ms::Hooks<Hero, Player>>::LISTED,
                <WallJump as __ms::Hooks<Hero, Player>>::LISTED,
                <AirJump as __ms::Hooks<Hero, Player>>::LISTED,
            ],
        );
        const LISTED_UNDER_WATCH: u8 = __ms::union(
            &[
                <Locomotion as __ms::Hooks<Hero, Player>>::LISTED,
                <WallSlide as __ms::Hooks<Hero, Player>>::LISTED,
            ],
        );
        #[inline(always)]
        fn ask_leaf<const __GUARD: u8>(
            states: &PlayerStates,
            leaf: PlayerStateId,
            context: &Hero,
            change: &__ms::Change<Self>,
        ) -> bool {
            match leaf {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__GUARD>(&states.locomotion, context, change)
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__GUARD>(&states.wall_slide, context, change)
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__GUARD>(&states.wall_jump, context, change)
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask::<__GUARD>(&states.air_jump, context, change)
                }
                _ => true,
            }
        }
        #[inline]
        fn run_leaf<const __HOOK: u8>(
            states: &mut PlayerStates,
            leaf: PlayerStateId,
            context: &mut Hero,
            change: &__ms::Change<Self>,
        ) {
            match leaf {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__HOOK>(&mut states.locomotion, context, change)
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__HOOK>(&mut states.wall_slide, context, change)
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__HOOK>(&mut states.wall_jump, context, change)
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run::<__HOOK>(&mut states.air_jump, context, change)
                }
                _ => {}
            }
        }
        #[inline(always)]
        fn update_leaf(
            states: &mut PlayerStates,
            leaf: PlayerStateId,
            context: &mut Hero,
        ) -> bool {
            match leaf {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::step(&mut states.locomotion, context)
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::step(&mut states.wall_slide, context)
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::step(&mut states.wall_jump, context)
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::step(&mut states.air_jump, context)
                }
                _ => false,
            }
        }
        #[inline]
        fn handle_event(
            machine: &mut Self,
            event: PlayerEvent,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            Self::handle(machine, event, context)
        }
        #[inline]
        fn run_tick(
            machine: &mut Self,
            step: u32,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Change<Self>> {
            Self::tick_by(machine, step, context)
        }
    }
    impl __ms::Storage<PlayerStateId, PlayerStates> for Player {
        fn assemble(
            states: PlayerStates,
            position: __ms::Position<PlayerStateId>,
        ) -> Self {
            Self {
                states,
                position,
                kept: __ms::Slot::EMPTY,
            }
        }
        #[inline(always)]
        fn parts(machine: &Self) -> (&PlayerStates, &__ms::Position<PlayerStateId>) {
            (&machine.states, &machine.position)
        }
        #[inline(always)]
        fn parts_mut(
            machine: &mut Self,
        ) -> (&mut PlayerStates, &mut __ms::Position<PlayerStateId>) {
            (&mut machine.states, &mut machine.position)
        }
        fn validate_states(states: &mut PlayerStates) {
            states.validate();
        }
        #[inline(always)]
        fn priority_of(states: &PlayerStates, leaf: PlayerStateId) -> i32 {
            use __ms::NotAState as _;
            match leaf {
                PlayerStateId::Locomotion => __ms::State(&states.locomotion).priority(),
                PlayerStateId::WallSlide => __ms::State(&states.wall_slide).priority(),
                PlayerStateId::WallJump => __ms::State(&states.wall_jump).priority(),
                PlayerStateId::AirJump => __ms::State(&states.air_jump).priority(),
                _ => 0,
            }
        }
        #[inline(always)]
        fn speed_of(states: &PlayerStates, leaf: PlayerStateId) -> f32 {
            use __ms::NotAState as _;
            match leaf {
                PlayerStateId::Locomotion => __ms::State(&states.locomotion).speed(),
                PlayerStateId::WallSlide => __ms::State(&states.wall_slide).speed(),
                PlayerStateId::WallJump => __ms::State(&states.wall_jump).speed(),
                PlayerStateId::AirJump => __ms::State(&states.air_jump).speed(),
                _ => 0.0,
            }
        }
    }
    impl __ms::Machine for Player {
        type StateId = PlayerStateId;
        type Target = PlayerTarget;
        type States = PlayerStates;
        type Event = PlayerEvent;
        const DEFAULT: PlayerTarget = PlayerTarget::Idle;
        const GRAPH: __ms::Graph = __ms::graph(
            "Player",
            "Idle",
            "Idle",
            &[
                __ms::leaf("Locomotion"),
                __ms::leaf("WallSlide"),
                __ms::leaf("WallJump"),
                __ms::leaf("AirJump"),
                __ms::leaf("Flinch"),
            ],
            &[
                __ms::auto_multi("Idle", &["WallSlide", "Locomotion"]),
                __ms::multi("Jump", &["WallJump", "AirJump"]),
            ],
            &[
                __ms::arm("JumpPressed", &[], __ms::ArmAction::Set, "Jump"),
                __ms::provided(
                    "push > 1.0",
                    __ms::arm("Hit", &[], __ms::ArmAction::Force, "Flinch"),
                ),
                __ms::arm("Hit", &[], __ms::ArmAction::Block, ""),
                __ms::after(
                    "12",
                    __ms::arm("tick", &["Flinch"], __ms::ArmAction::Finish, ""),
                ),
            ],
        );
    }
    impl __ms::HasClock for Player {}
    impl __ms::Timed for Player {
        fn elapsed(&self) -> u32 {
            Self::elapsed(self)
        }
    }
    impl __ms::HasSlot for Player {}
    impl __ms::Buffering for Player {
        fn is_buffering(&self) -> bool {
            Self::is_buffering(self)
        }
        fn clear_buffer(&mut self) {
            Self::clear_buffer(self);
        }
    }
    impl PlayerStates {
        /// Clamps every state's settings to their ranges, and calls its `on_validate`.
        pub fn validate(&mut self) {
            use __ms::NotAState as _;
            __ms::State(&mut self.locomotion).validate();
            __ms::State(&mut self.wall_slide).validate();
            __ms::State(&mut self.wall_jump).validate();
            __ms::State(&mut self.air_jump).validate();
        }
    }
    impl __ms::Default for PlayerStates {
        fn default() -> Self {
            Self {
                locomotion: <Locomotion as __ms::Default>::default(),
                wall_slide: <WallSlide as __ms::Default>::default(),
                wall_jump: <WallJump as __ms::Default>::default(),
                air_jump: <AirJump as __ms::Default>::default(),
                flinch: (),
            }
        }
    }
    const __NAMES: &[&str] = &[
        "Locomotion",
        "WallSlide",
        "WallJump",
        "AirJump",
        "Flinch",
        "Idle",
        "Jump",
    ];
    impl PlayerStateId {
        /// Every variant, in order.
        pub const ALL: &'static [Self] = &[
            Self::Locomotion,
            Self::WallSlide,
            Self::WallJump,
            Self::AirJump,
            Self::Flinch,
        ];
        /// The name as declared.
        pub const fn name(self) -> &'static str {
            __NAMES[self as usize]
        }
        /// The position in `ALL`.
        #[inline(always)]
        pub const fn index(self) -> usize {
            self as usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// Whether this is a leaf of `Idle`.
        #[inline]
        pub const fn in_idle(self) -> bool {
            match self {
                Self::WallSlide | Self::Locomotion => true,
                _ => false,
            }
        }
        /// Whether this is a leaf of `Jump`.
        #[inline]
        pub const fn in_jump(self) -> bool {
            match self {
                Self::WallJump | Self::AirJump => true,
                _ => false,
            }
        }
    }
    impl __ms::Id for PlayerStateId {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static str] = __NAMES;
        fn name(self) -> &'static str {
            self.name()
        }
        #[inline(always)]
        fn index(self) -> usize {
            self as usize
        }
    }
    impl __ms::fmt::Display for PlayerStateId {
        fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerStateId {
        fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerStateId {
        type Err = __ms::ParseNameError;
        fn from_str(name: &str) -> __ms::Result<Self, __ms::ParseNameError> {
            __ms::parse_name(name)
        }
    }
    impl PlayerTarget {
        /// Every variant, in order.
        pub const ALL: &'static [Self] = &[
            Self::Locomotion,
            Self::WallSlide,
            Self::WallJump,
            Self::AirJump,
            Self::Flinch,
            Self::Idle,
            Self::Jump,
        ];
        /// The name as declared.
        pub const fn name(self) -> &'static str {
            __NAMES[self as usize]
        }
        /// The position in `ALL`.
        #[inline(always)]
        pub const fn index(self) -> usize {
            self as usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// The candidates, in the order in which they are tried. A leaf has one: itself.
        pub const fn members(self) -> &'static [PlayerStateId] {
            match self {
                Self::Idle => &[PlayerStateId::WallSlide, PlayerStateId::Locomotion],
                Self::Jump => &[PlayerStateId::WallJump, PlayerStateId::AirJump],
                leaf => __ms::alone(PlayerStateId::ALL, leaf as usize),
            }
        }
    }
    impl __ms::Id for PlayerTarget {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static str] = __NAMES;
        fn name(self) -> &'static str {
            self.name()
        }
        #[inline(always)]
        fn index(self) -> usize {
            self as usize
        }
    }
    impl __ms::fmt::Display for PlayerTarget {
        fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerTarget {
        fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerTarget {
        type Err = __ms::ParseNameError;
        fn from_str(name: &str) -> __ms::Result<Self, __ms::ParseNameError> {
            __ms::parse_name(name)
        }
    }
    impl __ms::Target for PlayerTarget {
        type StateId = PlayerStateId;
        fn members(self) -> &'static [PlayerStateId] {
            self.members()
        }
    }
    impl __ms::From<PlayerStateId> for PlayerTarget {
        #[inline(always)]
        fn from(leaf: PlayerStateId) -> Self {
            Self::ALL[leaf as usize]
        }
    }
    impl __ms::From<&PlayerStateId> for PlayerTarget {
        fn from(leaf: &PlayerStateId) -> Self {
            Self::ALL[*leaf as usize]
        }
    }
    impl __ms::From<&Self> for PlayerTarget {
        fn from(target: &Self) -> Self {
            *target
        }
    }
    fn __order_1<Idle>(_: &Hero) {
        <<WallSlide as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallSlide, Idle>>::HOLDS
    }
    fn __order_2<Jump>(_: &Hero) {
        <<WallJump as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallJump, Jump>>::HOLDS
    }
    fn __order_3<Idle>(_: &Hero) {
        <<Locomotion as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::EndsDefault<Locomotion, Idle>>::HOLDS
    }
};
fn main() {}
