use multistate_tests::{AirJump, Hero, Locomotion, WallJump, WallSlide};
const _: () = {
    use ::multistate::__private as __ms;
    impl __ms::Drive<Hero> for Player {
        #[inline]
        fn __tick<__L: __ms::Listener>(
            __machine: &mut Self,
            __step: __ms::u32,
            __arrival: __ms::Arrival,
            __context: &mut Hero,
            __listener: __L,
        ) -> __ms::Option<__ms::Change<Self>> {
            let __states = &mut __machine.states;
            let __position = &mut __machine.position;
            let __kept = &mut __machine.kept;
            let __step = if let __ms::Arrival::Running = __arrival { __step } else { 0 };
            let (mut __made, mut __has_changed) = (__ms::None, false);
            if __L::LISTENS && __ms::AnyState::<Player, Hero>::READS_TIME {
                match __position.leaf {
                    PlayerStateId::Locomotion => {
                        if <Locomotion as __ms::Hooks<Hero, Player>>::TAKES_TIMING {
                            __listener.reads_clock();
                        }
                    }
                    PlayerStateId::WallSlide => {
                        if <WallSlide as __ms::Hooks<Hero, Player>>::TAKES_TIMING {
                            __listener.reads_clock();
                        }
                    }
                    PlayerStateId::WallJump => {
                        if <WallJump as __ms::Hooks<Hero, Player>>::TAKES_TIMING {
                            __listener.reads_clock();
                        }
                    }
                    PlayerStateId::AirJump => {
                        if <AirJump as __ms::Hooks<Hero, Player>>::TAKES_TIMING {
                            __listener.reads_clock();
                        }
                    }
                    _ => {}
                }
            }
            __position.clock = __ms::u32::wrapping_add(__position.clock, __step);
            if __position.clock < __step {
                __ms::stop_clock(&mut __position.clock)
            }
            if !(__arrival as __ms::u8 == __ms::Arrival::Started as __ms::u8) {
                if let __ms::Some(_) = __kept.0 {
                    __ms::expire(__kept, __step, __listener);
                }
                __states.__on_tick(__position, __context, __step, __listener);
                if let __ms::Some(_) = __kept.0 {
                    let __outcome = __ms::aging_on_panic(
                        __kept,
                        __step,
                        |__kept| {
                            __states
                                .__retry_kept(
                                    __kept,
                                    __position,
                                    __context,
                                    __step,
                                    __listener,
                                )
                        },
                    );
                    if let __ms::Outcome::Changed(__change) = __outcome {
                        __made = __ms::Some(__ms::joined(__made, __change));
                        __has_changed = true;
                    }
                }
                if !__has_changed {
                    match __position.status & (__status::WATCH | __status::FINISHED) {
                        __watch::Idle => {
                            let __search = &mut __ms::Search::new(
                                __position,
                                PlayerTarget::Idle,
                                __ms::Reset,
                            );
                            __listener.aims_at(__search.change.target);
                            if __states
                                .__watch_idle(
                                    __search,
                                    __position,
                                    __context,
                                    __step,
                                    __listener,
                                ) && !__search.stays
                            {
                                let __outcome = __states
                                    .__commit(
                                        __search.change,
                                        __search.status,
                                        __position,
                                        __context,
                                        __step,
                                        __listener,
                                    );
                                if let __ms::Outcome::Changed(__change) = __outcome {
                                    __made = __ms::Some(__ms::joined(__made, __change));
                                    __has_changed = true;
                                }
                            } else {
                                __listener.stays();
                            }
                        }
                        _ => {
                            if __position.status & __status::FINISHED != 0 {
                                let __outcome = __states
                                    .__give_way(__position, __context, __step, __listener);
                                if let __ms::Outcome::Changed(__change) = __outcome {
                                    __made = __ms::Some(__ms::joined(__made, __change));
                                    __has_changed = true;
                                }
                            }
                        }
                    }
                    if __has_changed {
                        if let __ms::Some(_) = __kept.0 {
                            let __outcome = __ms::aging_on_panic(
                                __kept,
                                __step,
                                |__kept| {
                                    __states
                                        .__retry_kept(
                                            __kept,
                                            __position,
                                            __context,
                                            __step,
                                            __listener,
                                        )
                                },
                            );
                            if let __ms::Outcome::Changed(__change) = __outcome {
                                __made = __ms::Some(__ms::joined(__made, __change));
                                __has_changed = true;
                            }
                        }
                    }
                }
            }
            if __ms::AnyState::<Player, Hero>::HAS_UPDATE {
                __states.__update(__position, __context, __step, __listener);
            }
            if let __ms::Some(_) = __kept.0 {
                __ms::age(__kept, __step, __listener);
            }
            __made
        }
        #[inline(always)]
        fn __handle<__L: __ms::Listener>(
            __machine: &mut Self,
            __event: Self::BorrowedEvent<'_>,
            __context: &mut Hero,
            __listener: __L,
        ) -> __ms::Outcome<Self> {
            let __states = &mut __machine.states;
            let __position = &mut __machine.position;
            let __kept = &mut __machine.kept;
            match __event {
                PlayerEvent::JumpPressed => {
                    __states
                        .__keep_jump_pressed(
                            __kept,
                            __position,
                            __context,
                            0,
                            __listener,
                        )
                }
                PlayerEvent::Hit(__0) => {
                    __states.__on_hit(__0, __position, __context, 0, __listener)
                }
            }
        }
        #[inline]
        fn __request<__L: __ms::Listener>(
            __machine: &mut Self,
            __manner: __ms::Manner,
            __target: PlayerTarget,
            __context: &mut Hero,
            __listener: __L,
        ) -> __ms::Outcome<Self> {
            let __states = &mut __machine.states;
            let __position = &mut __machine.position;
            if __manner as __ms::u8 == __ms::Set as __ms::u8
                && __states.__is_current(__target, __position, __context, 0, __listener)
            {
                __listener.is_already(__target);
                return __ms::Outcome::Unchanged;
            }
            let __search = &mut __ms::Search::new(__position, __target, __manner);
            if __states
                .__find_winner(__target, __search, __position, __context, 0, __listener)
            {
                return __states
                    .__commit(
                        __search.change,
                        __search.status,
                        __position,
                        __context,
                        0,
                        __listener,
                    );
            }
            return __ms::refused(
                __ms::refusal::<
                    Player,
                >(__position.leaf, __search.change.target, __search.cause),
                __listener,
            );
        }
        #[inline]
        fn __preview<__L: __ms::Listener>(
            __machine: &Self,
            __target: PlayerTarget,
            __context: &Hero,
            __listener: __L,
        ) -> __ms::Result<PlayerStateId, __ms::Refusal<Self>> {
            let __states = &__machine.states;
            let __position = &__machine.position;
            let __search = &mut __ms::Search::new(__position, __target, __ms::Reset);
            if __states
                .__find_winner(__target, __search, __position, __context, 0, __listener)
            {
                return __ms::Ok(__search.change.next);
            }
            __ms::Err(
                __ms::refusal::<
                    Player,
                >(__position.leaf, __search.change.target, __search.cause),
            )
        }
        #[inline]
        fn __start<__L: __ms::Listener>(
            __machine: &mut Self,
            __resumes: __ms::bool,
            __context: &mut Hero,
            __listener: __L,
        ) -> __ms::Change<Self> {
            let __states = &mut __machine.states;
            let __position = &mut __machine.position;
            let __kept = &mut __machine.kept;
            __ms::drop_kept(__kept, __listener);
            let __search = &mut __ms::Search::new(
                __position,
                PlayerTarget::Idle,
                __ms::Force,
            );
            __search.change.previous = __ms::None;
            if __resumes {
                __search.change.target = PlayerTarget::ALL[__position.leaf
                    as __ms::usize];
                __listener.aims_at(__search.change.target);
                __states.__consider(__position.leaf, __search, __context, __listener);
                __search.status = __position.status & (__status::WATCH | __status::STEP);
            } else {
                __listener.aims_at(__search.change.target);
                __states.__choose_idle(__search, __position, __context, 0, __listener);
            }
            let __ms::Search { change: __change, status: __status, dice: __dice, .. } = *__search;
            __position.status = __status;
            __position.leaf = __change.next;
            __position.clock = 0;
            if __L::HEARS_CHANGES {
                __ms::changed(__change, __listener)
            }
            if __ms::AnyState::<Player, Hero>::HAS_ON_ENTER {
                __states.__enter(__change, __position, __context, 0, __listener);
            }
            __ms::Change { __move: __change }
        }
        #[inline]
        fn __due(__machine: &Self, __context: &Hero) -> __ms::Due {
            let __states = &__machine.states;
            let __position = &__machine.position;
            let __kept = &__machine.kept;
            let __due = &__ms::Foresight::new(false);
            let __listener = __due;
            if __position.status & __status::FINISHED != 0 {
                __due.changes();
                return __due.due();
            }
            if __states.__foresee_tick(__due, __position, __context, 0, __listener) {
                return __due.due();
            }
            __ms::foresee_expiry(__kept, __due);
            if let __ms::Some(__ms::Kept { event: __PlayerKept::JumpPressed, .. }) = &__kept
                .0
            {
                if __states
                    .__foresee_jump_pressed(__due, __position, __context, 0, __listener)
                {
                    return __due.due();
                }
            }
            match __position.status & (__status::WATCH | __status::FINISHED) {
                __watch::Idle => {
                    let __search = &mut __ms::Search::new(
                        __position,
                        PlayerTarget::Idle,
                        __ms::Reset,
                    );
                    if __states
                        .__watch_idle(__search, __position, __context, 0, __listener)
                        && !__search.stays
                    {
                        __due.changes();
                        return __due.due();
                    }
                }
                _ => if __position.status & __status::FINISHED != 0 {}
            }
            match __position.leaf {
                PlayerStateId::Locomotion => {
                    if <Locomotion as __ms::Hooks<Hero, Player>>::HAS_UPDATE {
                        __due.works();
                        return __due.due();
                    }
                }
                PlayerStateId::WallSlide => {
                    if <WallSlide as __ms::Hooks<Hero, Player>>::HAS_UPDATE {
                        __due.works();
                        return __due.due();
                    }
                }
                PlayerStateId::WallJump => {
                    if <WallJump as __ms::Hooks<Hero, Player>>::HAS_UPDATE {
                        __due.works();
                        return __due.due();
                    }
                }
                PlayerStateId::AirJump => {
                    if <AirJump as __ms::Hooks<Hero, Player>>::HAS_UPDATE {
                        __due.works();
                        return __due.due();
                    }
                }
                _ => {}
            }
            while __due.next_round() {
                if __states.__foresee_tick(__due, __position, __context, 0, __listener) {
                    return __due.due();
                }
            }
            __due.due()
        }
        #[inline]
        fn __may_stop<__L: __ms::Listener>(
            __machine: &Self,
            __priority: __ms::i32,
            __context: &Hero,
            __listener: __L,
        ) -> __ms::bool {
            let __states = &__machine.states;
            let __position = &__machine.position;
            let mut __change = __ms::Move {
                previous: __ms::Some(__position.leaf),
                next: __position.leaf,
                target: PlayerTarget::ALL[__position.leaf as __ms::usize],
                next_priority: __priority,
                is_stop: true,
            };
            !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !(__position.status & __status::FINISHED != 0)
                && !__states.__can_exit(__change, __position, __context, 0, __listener))
        }
        #[inline]
        fn __stop<__L: __ms::Listener>(
            __machine: &mut Self,
            __priority: __ms::i32,
            __stop: __ms::Stop,
            __context: &mut Hero,
            __listener: __L,
        ) {
            let __states = &mut __machine.states;
            let __position = &mut __machine.position;
            if __stop as __ms::u8 == __ms::Stop::Release as __ms::u8 {
                return;
            }
            let mut __change = __ms::Move {
                previous: __ms::Some(__position.leaf),
                next: __position.leaf,
                target: PlayerTarget::ALL[__position.leaf as __ms::usize],
                next_priority: __priority,
                is_stop: true,
            };
            if __ms::AnyState::<Player, Hero>::HAS_ON_EXIT {
                __states.__leave(__change, __position, __context, 0, __listener);
            }
            __ms::stopped(__position.leaf, __listener);
        }
        const __HOOKS: __ms::u16 = __ms::union(
            &[
                <Locomotion as __ms::Hooks<Hero, Player>>::LISTED,
                <WallSlide as __ms::Hooks<Hero, Player>>::LISTED,
                <WallJump as __ms::Hooks<Hero, Player>>::LISTED,
                <AirJump as __ms::Hooks<Hero, Player>>::LISTED,
            ],
        );
        const __WATCHED_HOOKS: __ms::u16 = __ms::union(
            &[
                <Locomotion as __ms::Hooks<Hero, Player>>::LISTED,
                <WallSlide as __ms::Hooks<Hero, Player>>::LISTED,
            ],
        );
    }
    impl PlayerStates {
        #[inline]
        fn __keep_jump_pressed<__L: __ms::Listener>(
            &mut self,
            __kept: &mut __ms::Slot<__PlayerKept>,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            __ms::empty(&mut __kept.0, __ms::Fate::Replaced, __listener);
            if __listener.is_frozen() && let __time @ 1..=__ms::u32::MAX = 6 {
                return __ms::keep(
                    &mut __kept.0,
                    __time,
                    __PlayerKept::JumpPressed,
                    __ms::Outcome::Buffered,
                    __listener,
                );
            }
            let __outcome = self
                .__on_jump_pressed(__position, __context, __step, __listener);
            if __ms::is_spent(&__outcome) {
                return __outcome;
            }
            __ms::keep(
                &mut __kept.0,
                6,
                __PlayerKept::JumpPressed,
                __outcome,
                __listener,
            )
        }
        /// `on JumpPressed`
        #[inline]
        fn __on_jump_pressed<__L: __ms::Listener>(
            &mut self,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            {
                let __listener = __listener.arm(0);
                let __search = &mut __ms::Search::new(
                    __position,
                    PlayerTarget::Jump,
                    __ms::Set,
                );
                __listener.aims_at(__search.change.target);
                if self
                    .__choose_jump(__search, __position, __context, __step, __listener)
                {
                    return self
                        .__commit(
                            __search.change,
                            __search.status,
                            __position,
                            __context,
                            __step,
                            __listener,
                        );
                }
                return __ms::refused(
                    __ms::refusal::<
                        Player,
                    >(__position.leaf, __search.change.target, __search.cause),
                    __listener,
                );
            }
        }
        /// `on Hit`
        #[inline]
        fn __on_hit<__L: __ms::Listener>(
            &mut self,
            push: f32,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            let _ = push;
            let ref hero = *__context;
            let _ = hero;
            let __read_only = (&*self, &push);
            match __position.leaf {
                _ if (push > 1.0) => {
                    let _ = __read_only;
                    let __listener = __listener.arm(1);
                    let mut __change = __ms::Move {
                        previous: __ms::Some(__position.leaf),
                        next: PlayerStateId::Flinch,
                        target: PlayerTarget::Flinch,
                        next_priority: 0,
                        is_stop: false,
                    };
                    if __ms::AnyState::<Player, Hero>::HAS_PRIORITY {
                        __change.next_priority = <Player as __ms::Machine>::__reading(
                            self,
                            __change.next,
                        );
                    }
                    if __L::LISTENS
                        && let __ms::Some(__cause) = self
                            .__objection(
                                __change,
                                __ms::Force,
                                __position,
                                __context,
                                __step,
                                __listener,
                            )
                    {
                        return __ms::refused(
                            __ms::refusal::<
                                Player,
                            >(__position.leaf, __change.target, __cause),
                            __listener,
                        );
                    } else {
                        if __L::REHEARSES {
                            __listener.takes_event();
                            return __ms::Outcome::Changed(__ms::Change {
                                __move: __change,
                            });
                        }
                        if __ms::AnyState::<Player, Hero>::HAS_ON_EXIT {
                            self.__leave(
                                __change,
                                __position,
                                __context,
                                __step,
                                __listener,
                            );
                        }
                        __listener.acts();
                        self.__block_hit_1(__context, push);
                        __position.status = match __change.previous {
                            __ms::Some(
                                __previous,
                            ) if __previous as __ms::usize
                                == __change.next as __ms::usize => {
                                __position.status & (__status::WATCH | __status::STEP)
                            }
                            _ => 0,
                        };
                        __position.leaf = __change.next;
                        __position.clock = 0;
                        if __L::HEARS_CHANGES {
                            __ms::changed(__change, __listener)
                        }
                        if __ms::AnyState::<Player, Hero>::HAS_ON_ENTER {
                            self.__enter(
                                __change,
                                __position,
                                __context,
                                __step,
                                __listener,
                            );
                        }
                        return __ms::Outcome::Changed(__ms::Change { __move: __change });
                    }
                }
                _ => {
                    let __listener = __listener.arm(2);
                    __listener.acts();
                    return __ms::Outcome::Unchanged;
                }
            }
        }
        #[inline(always)]
        fn __on_tick<__L: __ms::Listener>(
            &mut self,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            match __position.leaf {
                PlayerStateId::Flinch if __ms::after(
                    __position.clock,
                    12,
                    __ms::ClockId::Leaf,
                    __listener,
                ) => {
                    let __listener = __listener.arm(3);
                    __listener.acts();
                    __position.status |= __status::FINISHED;
                    __listener.finishes();
                }
                _ => {}
            }
            __ms::Outcome::Unchanged
        }
        #[inline]
        fn __foresee_jump_pressed<__L: __ms::Listener>(
            &self,
            __due: &__ms::Foresight,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            {
                let __search = &mut __ms::Search::new(
                    __position,
                    PlayerTarget::Jump,
                    __ms::Set,
                );
                __listener.aims_at(__search.change.target);
                if self
                    .__choose_jump(__search, __position, __context, __step, __listener)
                {
                    __due.changes();
                    return true;
                }
            }
            false
        }
        #[inline]
        fn __foresee_tick<__L: __ms::Listener>(
            &self,
            __due: &__ms::Foresight,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            match __position.leaf {
                PlayerStateId::Flinch if __due.after(__position.clock, 12) => {
                    __due.changes();
                    return true;
                }
                _ => {}
            }
            false
        }
        #[inline]
        fn __retry_kept<__L: __ms::Listener>(
            &mut self,
            __kept: &mut __ms::Slot<__PlayerKept>,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            if let __ms::Some(__ms::Kept { event: __PlayerKept::JumpPressed, .. }) = &__kept
                .0
            {
                __listener.retries("JumpPressed");
                let __outcome = self
                    .__on_jump_pressed(__position, __context, __step, __listener);
                if __ms::is_spent(&__outcome) {
                    __ms::empty(&mut __kept.0, __ms::Fate::Spent, __listener);
                }
                if __ms::Outcome::is_changed(&__outcome) {
                    return __outcome;
                }
            }
            __ms::Outcome::Unchanged
        }
        #[inline]
        fn __give_way<__L: __ms::Listener>(
            &mut self,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            let __search = &mut __ms::Search::new(
                __position,
                PlayerTarget::Idle,
                __ms::Force,
            );
            __listener.aims_at(__search.change.target);
            if self.__choose_idle(__search, __position, __context, __step, __listener) {
                return self
                    .__commit(
                        __search.change,
                        __search.status,
                        __position,
                        __context,
                        __step,
                        __listener,
                    );
            }
            return __ms::refused(
                __ms::refusal::<
                    Player,
                >(__position.leaf, __search.change.target, __search.cause),
                __listener,
            );
        }
        /// `auto multi Idle = [WallSlide, Locomotion]`
        #[inline]
        fn __choose_idle<__L: __ms::Listener>(
            &self,
            __search: &mut __ms::Search<PlayerStateId>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            self.__consider(PlayerStateId::WallSlide, __search, __context, __listener);
            if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <WallSlide as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.wall_slide,
                    __context,
                    &__search.change,
                    "WallSlide",
                    __listener,
                )
            {
                __search.status = __search.status & !__status::WATCH | __watch::Idle;
                return true;
            }
            self.__consider(PlayerStateId::Locomotion, __search, __context, __listener);
            if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <Locomotion as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.locomotion,
                    __context,
                    &__search.change,
                    "Locomotion",
                    __listener,
                )
            {
                __search.status = __search.status & !__status::WATCH | __watch::Idle;
                return true;
            }
            false
        }
        /// `multi Jump = [WallJump, AirJump]`
        #[inline]
        fn __choose_jump<__L: __ms::Listener>(
            &self,
            __search: &mut __ms::Search<PlayerStateId>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            self.__consider(PlayerStateId::WallJump, __search, __context, __listener);
            if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <WallJump as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.wall_jump,
                    __context,
                    &__search.change,
                    "WallJump",
                    __listener,
                )
            {
                return true;
            }
            self.__consider(PlayerStateId::AirJump, __search, __context, __listener);
            if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <AirJump as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.air_jump,
                    __context,
                    &__search.change,
                    "AirJump",
                    __listener,
                )
            {
                return true;
            }
            false
        }
        /// `auto multi Idle = [WallSlide, Locomotion]`, chosen again by a watcher
        #[inline]
        fn __watch_idle<__L: __ms::Listener>(
            &self,
            __search: &mut __ms::Search<PlayerStateId>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            self.__consider(PlayerStateId::WallSlide, __search, __context, __listener);
            if (__position.leaf as __ms::usize
                == PlayerStateId::WallSlide as __ms::usize)
            {
                if <WallSlide as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_stay(
                    &self.wall_slide,
                    __context,
                    &__search.change,
                    __ms::Timing::new(__position.clock, __step),
                    "WallSlide",
                    __listener,
                ) {
                    __search.stays = true;
                    return true;
                }
            } else if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT_UNDER_WATCH
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <WallSlide as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.wall_slide,
                    __context,
                    &__search.change,
                    "WallSlide",
                    __listener,
                )
            {
                __search.status = __search.status & !__status::WATCH | __watch::Idle;
                return true;
            }
            self.__consider(PlayerStateId::Locomotion, __search, __context, __listener);
            if (__position.leaf as __ms::usize
                == PlayerStateId::Locomotion as __ms::usize)
            {
                if <Locomotion as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_stay(
                    &self.locomotion,
                    __context,
                    &__search.change,
                    __ms::Timing::new(__position.clock, __step),
                    "Locomotion",
                    __listener,
                ) {
                    __search.stays = true;
                    return true;
                }
            } else if !(__ms::AnyState::<Player, Hero>::HAS_CAN_EXIT_UNDER_WATCH
                && !self
                    .__may_leave(__search, __position, __context, __step, __listener))
                && <Locomotion as __ms::Hooks<
                    Hero,
                    Player,
                >>::ask_can_enter(
                    &self.locomotion,
                    __context,
                    &__search.change,
                    "Locomotion",
                    __listener,
                )
            {
                __search.status = __search.status & !__status::WATCH | __watch::Idle;
                return true;
            }
            false
        }
        #[inline]
        fn __find_winner<__L: __ms::Listener>(
            &self,
            __target: PlayerTarget,
            __search: &mut __ms::Search<PlayerStateId>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            match __target {
                PlayerTarget::Idle => {
                    __listener.aims_at(__search.change.target);
                    return self
                        .__choose_idle(
                            __search,
                            __position,
                            __context,
                            __step,
                            __listener,
                        );
                }
                PlayerTarget::Jump => {
                    __listener.aims_at(__search.change.target);
                    return self
                        .__choose_jump(
                            __search,
                            __position,
                            __context,
                            __step,
                            __listener,
                        );
                }
                _ => {
                    let __next = PlayerStateId::ALL[__target as __ms::usize];
                    __search.change.next = __next;
                    if __ms::AnyState::<Player, Hero>::HAS_PRIORITY {
                        __search.change.next_priority = <Player as __ms::Machine>::__reading(
                            self,
                            __search.change.next,
                        );
                    }
                    if let __ms::Some(__cause) = self
                        .__objection(
                            __search.change,
                            __search.manner,
                            __position,
                            __context,
                            __step,
                            __listener,
                        )
                    {
                        __search.cause = __cause;
                        return false;
                    }
                    __search.status = match __search.change.previous {
                        __ms::Some(
                            __previous,
                        ) if __previous as __ms::usize
                            == __search.change.next as __ms::usize => {
                            __position.status & (__status::WATCH | __status::STEP)
                        }
                        _ => 0,
                    };
                    return true;
                }
            }
        }
        #[inline]
        fn __is_current<__L: __ms::Listener>(
            &self,
            __target: PlayerTarget,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            match __target {
                PlayerTarget::Idle => {
                    return __position.status & __status::WATCH == __watch::Idle
                        && !(__position.status & __status::FINISHED != 0);
                }
                PlayerTarget::Jump => {
                    return false;
                }
                _ => {
                    return __position.leaf as __ms::usize == __target as __ms::usize
                        && !(__position.status & __status::FINISHED != 0);
                }
            }
        }
        #[inline(always)]
        fn __consider<__L: __ms::Listener>(
            &self,
            __next: PlayerStateId,
            __search: &mut __ms::Search<PlayerStateId>,
            _: &Hero,
            __listener: __L,
        ) {
            __search.change.next = __next;
            __listener.considers(__search.change.next);
            if __ms::AnyState::<Player, Hero>::HAS_PRIORITY {
                __search.change.next_priority = <Player as __ms::Machine>::__reading(
                    self,
                    __search.change.next,
                );
            }
        }
        #[inline]
        fn __may_leave<__L: __ms::Listener>(
            &self,
            __search: &mut __ms::Search<PlayerStateId>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            {
                let __agree = !((__search.manner as __ms::u8 == __ms::Set as __ms::u8
                    || __search.manner as __ms::u8 == __ms::Reset as __ms::u8)
                    && __ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                    && !(__position.status & __status::FINISHED != 0)
                    && !self
                        .__can_exit(
                            __search.change,
                            __position,
                            __context,
                            __step,
                            __listener,
                        ));
                __ms::Search::exit_guards_say(__search, __agree)
            }
        }
        #[inline]
        fn __objection<__L: __ms::Listener>(
            &self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __manner: __ms::Manner,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Option<__ms::Cause> {
            __listener.aims_at(__change.target);
            __listener.considers(__change.next);
            if (__manner as __ms::u8 == __ms::Set as __ms::u8
                || __manner as __ms::u8 == __ms::Reset as __ms::u8)
                && __ms::AnyState::<Player, Hero>::HAS_CAN_EXIT
                && !(__position.status & __status::FINISHED != 0)
                && !self.__can_exit(__change, __position, __context, __step, __listener)
            {
                return __ms::Some(__ms::Cause::CannotExit);
            }
            if !(__manner as __ms::u8 == __ms::Force as __ms::u8)
                && !self.__can_enter(__change, __position, __context, __step, __listener)
            {
                return __ms::Some(__ms::Cause::CannotEnter);
            }
            __ms::None
        }
        #[inline]
        fn __can_exit<__L: __ms::Listener>(
            &self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            match __position.leaf {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_exit(
                        &self.locomotion,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                        "Locomotion",
                        __listener,
                    )
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_exit(
                        &self.wall_slide,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                        "WallSlide",
                        __listener,
                    )
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_exit(
                        &self.wall_jump,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                        "WallJump",
                        __listener,
                    )
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_exit(
                        &self.air_jump,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                        "AirJump",
                        __listener,
                    )
                }
                _ => true,
            }
        }
        #[inline]
        fn __can_enter<__L: __ms::Listener>(
            &self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __position: &__ms::Position<PlayerStateId>,
            __context: &Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::bool {
            match __change.next {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_enter(
                        &self.locomotion,
                        __context,
                        &__change,
                        "Locomotion",
                        __listener,
                    )
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_enter(
                        &self.wall_slide,
                        __context,
                        &__change,
                        "WallSlide",
                        __listener,
                    )
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_enter(
                        &self.wall_jump,
                        __context,
                        &__change,
                        "WallJump",
                        __listener,
                    )
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::ask_can_enter(
                        &self.air_jump,
                        __context,
                        &__change,
                        "AirJump",
                        __listener,
                    )
                }
                _ => true,
            }
        }
        #[inline]
        fn __commit<__L: __ms::Listener>(
            &mut self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __status: __ms::u8,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) -> __ms::Outcome<Player> {
            if __L::REHEARSES {
                __listener.takes_event();
                return __ms::Outcome::Changed(__ms::Change { __move: __change });
            }
            if __ms::AnyState::<Player, Hero>::HAS_ON_EXIT {
                self.__leave(__change, __position, __context, __step, __listener);
            }
            __listener.acts();
            __position.status = __status;
            __position.leaf = __change.next;
            __position.clock = 0;
            if __L::HEARS_CHANGES {
                __ms::changed(__change, __listener)
            }
            if __ms::AnyState::<Player, Hero>::HAS_ON_ENTER {
                self.__enter(__change, __position, __context, __step, __listener);
            }
            __ms::Outcome::Changed(__ms::Change { __move: __change })
        }
        #[inline]
        fn __leave<__L: __ms::Listener>(
            &mut self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) {
            match __position.leaf {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_exit(
                        &mut self.locomotion,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                    );
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_exit(
                        &mut self.wall_slide,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                    );
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_exit(
                        &mut self.wall_jump,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                    );
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_exit(
                        &mut self.air_jump,
                        __context,
                        &__change,
                        __ms::Timing::new(__position.clock, __step),
                    );
                }
                _ => {}
            }
        }
        #[inline]
        fn __enter<__L: __ms::Listener>(
            &mut self,
            __change: __ms::Move<PlayerStateId, PlayerTarget>,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) {
            match __change.next {
                PlayerStateId::Locomotion => {
                    <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_enter(&mut self.locomotion, __context, &__change);
                }
                PlayerStateId::WallSlide => {
                    <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_enter(&mut self.wall_slide, __context, &__change);
                }
                PlayerStateId::WallJump => {
                    <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_enter(&mut self.wall_jump, __context, &__change);
                }
                PlayerStateId::AirJump => {
                    <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_on_enter(&mut self.air_jump, __context, &__change);
                }
                _ => {}
            }
        }
        #[inline(always)]
        fn __update<__L: __ms::Listener>(
            &mut self,
            __position: &mut __ms::Position<PlayerStateId>,
            __context: &mut Hero,
            __step: __ms::u32,
            __listener: __L,
        ) {
            match __position.leaf {
                PlayerStateId::Locomotion => {
                    if <Locomotion as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_update(
                        &mut self.locomotion,
                        __context,
                        __ms::Timing::new(__position.clock, __step),
                    ) {
                        __position.status |= __status::FINISHED;
                        __listener.finishes();
                    }
                }
                PlayerStateId::WallSlide => {
                    if <WallSlide as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_update(
                        &mut self.wall_slide,
                        __context,
                        __ms::Timing::new(__position.clock, __step),
                    ) {
                        __position.status |= __status::FINISHED;
                        __listener.finishes();
                    }
                }
                PlayerStateId::WallJump => {
                    if <WallJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_update(
                        &mut self.wall_jump,
                        __context,
                        __ms::Timing::new(__position.clock, __step),
                    ) {
                        __position.status |= __status::FINISHED;
                        __listener.finishes();
                    }
                }
                PlayerStateId::AirJump => {
                    if <AirJump as __ms::Hooks<
                        Hero,
                        Player,
                    >>::run_update(
                        &mut self.air_jump,
                        __context,
                        __ms::Timing::new(__position.clock, __step),
                    ) {
                        __position.status |= __status::FINISHED;
                        __listener.finishes();
                    }
                }
                _ => {}
            }
        }
        #[inline(always)]
        fn __block_hit_1(&mut self, hero: &mut __ms::Context<Hero>, push: f32) {
            let _ = hero;
            let _ = push;
            hero.at_wall = false;
        }
    }
    mod __status {
        pub const FINISHED: ::core::primitive::u8 = 1;
        pub const DONE: ::core::primitive::u8 = 0;
        pub const WATCH: ::core::primitive::u8 = 2;
        pub const STEP: ::core::primitive::u8 = 0;
    }
    mod __watch {
        pub const Idle: ::core::primitive::u8 = 2;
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
};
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
/// The events that `Player` handles.
pub enum PlayerEvent {
    /// The event `JumpPressed`.
    JumpPressed,
    /// The event `Hit`.
    Hit(f32),
}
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
/// What `Player` can be asked to enter: a leaf, a multi, or a parent with a default.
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
#[doc(hidden)]
pub enum __PlayerKept {
    JumpPressed,
}
const _: () = {
    use ::multistate::__private as __ms;
    use __ms::locals::*;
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
        #[track_caller]
        pub fn at(states: PlayerStates, target: impl __ms::Into<PlayerTarget>) -> Self {
            __ms::Machine::at(states, target)
        }
        /// Runs the first arm of the event that matches.
        #[inline(always)]
        pub fn handle(
            &mut self,
            event: PlayerEvent,
            context: &mut Hero,
        ) -> __ms::Outcome<Self> {
            __ms::peek(self, __ms::Peeked::Everything);
            __ms::Drive::__handle(self, event, context, ())
        }
        /// `tick_by` one unit of time.
        #[inline(always)]
        pub fn tick(&mut self, context: &mut Hero) -> __ms::Option<__ms::Change<Self>> {
            __ms::peek(self, __ms::Peeked::Everything);
            __ms::Drive::__tick(self, 1, __ms::Arrival::Running, context, ())
        }
        /// Advances time by `step`, makes any change that is due, then updates the current state.
        #[inline(always)]
        pub fn tick_by(
            &mut self,
            step: __ms::u32,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Change<Self>> {
            __ms::peek(self, __ms::Peeked::Everything);
            __ms::Drive::__tick(self, step, __ms::Arrival::Running, context, ())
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
        pub fn can_set(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Result<PlayerStateId, __ms::Refusal<Self>> {
            __ms::Drive::can_set(self, target, context)
        }
        /// Asks the same guards as `can_set`, and reports on every candidate.
        pub fn explain(
            &self,
            target: impl __ms::Into<PlayerTarget>,
            context: &Hero,
        ) -> __ms::Explanation<Self> {
            __ms::Drive::explain(self, target, context)
        }
        /// `try_set` on each target, up to the first that is not refused.
        pub fn try_set_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_set_any(self, targets, context)
        }
        /// `try_reset` on each target, up to the first that is not refused.
        pub fn try_reset_any(
            &mut self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &mut Hero,
        ) -> __ms::Option<__ms::Outcome<Self>> {
            __ms::Drive::try_reset_any(self, targets, context)
        }
        /// `can_set` on each target, up to the first that is not refused.
        pub fn can_set_any(
            &self,
            targets: impl __ms::IntoIterator<Item: __ms::Into<PlayerTarget>>,
            context: &Hero,
        ) -> __ms::Option<PlayerStateId> {
            __ms::Drive::can_set_any(self, targets, context)
        }
        /// The current leaf.
        #[inline(always)]
        pub const fn current(&self) -> PlayerStateId {
            self.position.leaf
        }
        /// The auto multi that chooses again each tick, if any.
        #[inline]
        pub fn watching(&self) -> __ms::Option<PlayerTarget> {
            __ms::Machine::watching(self)
        }
        /// Whether the current state has finished, and will give way in the next tick.
        #[inline]
        pub fn is_finished(&self) -> __ms::bool {
            __ms::Machine::is_finished(self)
        }
        /// Every state, current or not.
        pub const fn states(&self) -> &PlayerStates {
            &self.states
        }
        /// Every state. Call their `validate()` after editing settings.
        pub const fn states_mut(&mut self) -> &mut PlayerStates {
            &mut self.states
        }
        /// The priority of the current leaf.
        #[inline]
        pub fn priority(&self) -> __ms::i32 {
            __ms::Machine::priority(self)
        }
        /// The movement speed multiplier of the current leaf.
        #[inline]
        pub fn movement_speed_multiplier(&self) -> __ms::f32 {
            __ms::Machine::movement_speed_multiplier(self)
        }
        /// The time since the last change. It stops at `u32::MAX`.
        #[inline]
        pub fn elapsed(&self) -> __ms::u32 {
            __ms::peek(self, __ms::Peeked::Clock);
            self.position.clock
        }
        /// Whether an event is kept.
        #[inline]
        pub const fn is_buffering(&self) -> __ms::bool {
            __ms::Slot::is_buffering(&self.kept)
        }
        /// Drops every kept event.
        #[inline]
        pub fn clear_buffer(&mut self) {
            __ms::Buffering::clear_buffer(self);
        }
    }
    impl __ms::Machine for Player {
        type StateId = PlayerStateId;
        type Target = PlayerTarget;
        type States = PlayerStates;
        type Event = PlayerEvent;
        type BorrowedEvent<'__event> = PlayerEvent;
        const DEFAULT: PlayerTarget = <PlayerStateId as __ms::Layout>::DEFAULT;
        const GRAPH: __ms::Graph = {
            use __ms::graph as __g;
            __g::new(
                ["Player", "Idle", "Idle"],
                &[
                    __g::leaf("Locomotion"),
                    __g::leaf("WallSlide"),
                    __g::leaf("WallJump"),
                    __g::leaf("AirJump"),
                    __g::leaf("Flinch"),
                ],
                &[
                    __g::auto(__g::multi("Idle", &["WallSlide", "Locomotion"])),
                    __g::multi("Jump", &["WallJump", "AirJump"]),
                ],
                &[
                    __g::arm("JumpPressed", &[], __g::Set, "Jump"),
                    __g::provided(
                        "push > 1.0",
                        __g::arm("Hit", &[], __g::Force, "Flinch"),
                    ),
                    __g::arm("Hit", &[], __g::Block, ""),
                    __g::after("12", __g::arm("tick", &["Flinch"], __g::Finish, "")),
                ],
                &[__g::buffer("JumpPressed", "6", false)],
            )
        };
        type __Layout = PlayerStateId;
        type __Slots = __ms::Slot<__PlayerKept>;
        type __Data = ();
        type __ContextUse = __ms::TakesContext;
        type __Result = __ms::Nothing;
        #[inline]
        fn __assemble(states: PlayerStates, position: __ms::PositionOf<Self>) -> Self {
            Self {
                states,
                position,
                kept: __ms::Slots::EMPTY,
            }
        }
        #[inline(always)]
        fn __parts(
            machine: &Self,
        ) -> (&PlayerStates, &__ms::PositionOf<Self>, &__ms::Slot<__PlayerKept>) {
            (&machine.states, &machine.position, &machine.kept)
        }
        #[inline(always)]
        fn __parts_mut(
            machine: &mut Self,
        ) -> (
            &mut PlayerStates,
            &mut __ms::PositionOf<Self>,
            &mut __ms::Slot<__PlayerKept>,
        ) {
            (&mut machine.states, &mut machine.position, &mut machine.kept)
        }
        #[inline]
        fn __validate(states: &mut PlayerStates) {
            states.validate();
        }
        #[inline]
        fn __reading<__R: __ms::Reading>(
            states: &PlayerStates,
            leaf: PlayerStateId,
        ) -> __R {
            use __ms::NotAState as _;
            match leaf {
                PlayerStateId::Locomotion => __ms::State(&states.locomotion).reading(),
                PlayerStateId::WallSlide => __ms::State(&states.wall_slide).reading(),
                PlayerStateId::WallJump => __ms::State(&states.wall_jump).reading(),
                PlayerStateId::AirJump => __ms::State(&states.air_jump).reading(),
                _ => __R::ZERO,
            }
        }
    }
    impl __ms::HasClock for Player {}
    impl __ms::Timed for Player {
        fn elapsed(&self) -> __ms::u32 {
            Self::elapsed(self)
        }
    }
    impl __ms::Buffering for Player {}
    impl __ms::Layout for PlayerStateId {
        type Target = PlayerTarget;
        type Status = __ms::u8;
        type Clock = __ms::u32;
        type History = ();
        type Clocks = ();
        type Cooldowns = ();
        type Dice = ();
        type Started = ();
        type Marks = ();
        type PerHistory = ();
        type Answers = [__ms::Answer; 2];
        type Figures = ();
        const NAME: &'static __ms::str = "Player";
        const INITIAL: PlayerTarget = PlayerTarget::Idle;
        const DEFAULT: PlayerTarget = PlayerTarget::Idle;
        const WATCH: __ms::u32 = 2;
        const MULTIS: &'static [__ms::Multi<Self>] = &[
            __ms::Multi {
                kind: __ms::MultiKind::Ordered,
                entries: &[PlayerTarget::WallSlide, PlayerTarget::Locomotion],
                candidates: &[Self::WallSlide, Self::Locomotion],
                last: __ms::Place {
                    leaf: PlayerStateId::Locomotion,
                    status: 2,
                },
            },
            __ms::Multi {
                kind: __ms::MultiKind::Ordered,
                entries: &[PlayerTarget::WallJump, PlayerTarget::AirJump],
                candidates: &[Self::WallJump, Self::AirJump],
                last: __ms::Place {
                    leaf: PlayerStateId::AirJump,
                    status: 0,
                },
            },
        ];
        const WATCHERS: &'static [PlayerTarget] = &[PlayerTarget::Idle];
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
    impl __ms::Buffered for __PlayerKept {
        const EVENTS: &'static [(&'static __ms::str, __ms::usize)] = &[
            ("JumpPressed", 0),
        ];
        fn number(event: &Self) -> __ms::usize {
            match event {
                Self::JumpPressed { .. } => 0,
            }
        }
    }
    const __NAMES: &[&__ms::str] = &[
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
        pub const fn name(self) -> &'static __ms::str {
            __NAMES[self as __ms::usize]
        }
        /// The position in `ALL`.
        pub const fn index(self) -> __ms::usize {
            self as __ms::usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: __ms::usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// Whether this is a leaf of `Idle`.
        #[inline(always)]
        pub const fn in_idle(self) -> __ms::bool {
            match self as __ms::usize {
                0..=1 => true,
                _ => false,
            }
        }
        /// Whether this is a leaf of `Jump`.
        #[inline(always)]
        pub const fn in_jump(self) -> __ms::bool {
            match self as __ms::usize {
                2..=3 => true,
                _ => false,
            }
        }
    }
    impl __ms::Id for PlayerStateId {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static __ms::str] = __NAMES;
        #[inline(always)]
        fn index(self) -> __ms::usize {
            self as __ms::usize
        }
    }
    impl __ms::fmt::Display for PlayerStateId {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerStateId {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerStateId {
        type Err = __ms::ParseNameError;
        fn from_str(name: &__ms::str) -> __ms::Result<Self, __ms::ParseNameError> {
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
        pub const fn name(self) -> &'static __ms::str {
            __NAMES[self as __ms::usize]
        }
        /// The position in `ALL`.
        pub const fn index(self) -> __ms::usize {
            self as __ms::usize
        }
        /// The variant at that position in `ALL`.
        pub const fn from_index(index: __ms::usize) -> __ms::Option<Self> {
            __ms::nth(Self::ALL, index)
        }
        /// The candidates, in the written order. A leaf has one: itself.
        pub const fn members(self) -> &'static [PlayerStateId] {
            __ms::candidates(self as __ms::usize)
        }
    }
    impl __ms::Id for PlayerTarget {
        const ALL: &'static [Self] = Self::ALL;
        const __NAMES: &'static [&'static __ms::str] = __NAMES;
        #[inline(always)]
        fn index(self) -> __ms::usize {
            self as __ms::usize
        }
    }
    impl __ms::fmt::Display for PlayerTarget {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::fmt::Debug for PlayerTarget {
        fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result {
            f.pad((*self).name())
        }
    }
    impl __ms::FromStr for PlayerTarget {
        type Err = __ms::ParseNameError;
        fn from_str(name: &__ms::str) -> __ms::Result<Self, __ms::ParseNameError> {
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
            Self::ALL[leaf as __ms::usize]
        }
    }
    impl __ms::From<&PlayerStateId> for PlayerTarget {
        fn from(leaf: &PlayerStateId) -> Self {
            Self::ALL[*leaf as __ms::usize]
        }
    }
    impl __ms::From<&Self> for PlayerTarget {
        fn from(target: &Self) -> Self {
            *target
        }
    }
    fn __rule_1<Idle>(_: &Hero) {
        <<WallSlide as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallSlide, Idle>>::HOLDS
    }
    fn __rule_2<Jump>(_: &Hero) {
        <<WallJump as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::MayComeEarly<WallJump, Jump>>::HOLDS
    }
    fn __rule_3<Idle>(_: &Hero) {
        <<Locomotion as __ms::Hooks<
            Hero,
            Player,
        >>::Entry as __ms::EndsDefault<Locomotion, Idle>>::HOLDS
    }
};
fn main() {}
