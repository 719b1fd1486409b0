use multistate::{Change, CharacterState, Machine};
use multistate_tests::Hero;
#[state(context = Hero, can_enter, can_exit(higher_priority), on_enter(change), update)]
#[state(priority = 1, movement_speed_multiplier = 1.0)]
pub struct WallSlide {
    #[state(default = 8.0, range = 0.0..)]
    pub friction: f32,
}
const _: () = {
    use ::multistate::__private as __ms;
    #[automatically_derived]
    impl __ms::CharacterState for WallSlide {
        #[inline(always)]
        fn priority(&self) -> __ms::i32 {
            __ms::saturate(1 as __ms::i128)
        }
        #[inline(always)]
        fn movement_speed_multiplier(&self) -> __ms::f32 {
            1.0
        }
        fn validate(&mut self) {
            __ms::at_least(&mut self.friction, 0.0);
        }
    }
    #[automatically_derived]
    impl __ms::Default for WallSlide {
        fn default() -> Self {
            Self { friction: 8.0 }
        }
    }
    #[automatically_derived]
    impl<__Machine> __ms::Hooks<Hero, __Machine> for WallSlide
    where
        __Machine: __ms::Machine,
    {
        type Entry = __ms::Guarded;
        const MAY_FINISH: __ms::bool = __ms::may_finish::<
            Self,
            Hero,
            _,
        >(|__state, __context| {
            use __ms::listing::offers::*;
            let __time = __ms::NO_TIME;
            <_ as __ms::signature::UpdateWithContext<
                Self,
                Hero,
                __Machine,
                _,
            >>::checked(Self::update)(__state, __context)
        });
        #[inline(always)]
        fn ask_can_enter<__L: __ms::Listener>(
            __state: &Self,
            __context: &Hero,
            __change: &__ms::MoveOf<__Machine>,
            __name: &'static __ms::str,
            __listener: __L,
        ) -> __ms::bool {
            use __ms::listing::offers::*;
            let __answer = <_ as __ms::signature::GuardWithContext<
                Self,
                Hero,
                __Machine,
                _,
            >>::checked(Self::can_enter)(__state, __context);
            if __L::LISTENS {
                __listener.answered(__name, __ms::Guard::CanEnter, __answer);
            }
            __answer
        }
        #[inline(always)]
        fn ask_can_exit<__L: __ms::Listener>(
            __state: &Self,
            __context: &Hero,
            __change: &__ms::MoveOf<__Machine>,
            __time: __ms::Timing,
            __name: &'static __ms::str,
            __listener: __L,
        ) -> __ms::bool {
            use __ms::listing::offers::*;
            let __answer = __change.next_priority
                > __ms::CharacterState::priority(__state);
            if __L::LISTENS {
                __listener.answered(__name, __ms::Guard::CanExit, __answer);
            }
            __answer
        }
        #[inline(always)]
        fn run_on_enter(
            __state: &mut Self,
            __context: &mut Hero,
            __change: &__ms::MoveOf<__Machine>,
        ) {
            use __ms::listing::offers::*;
            <_ as __ms::signature::HookWithContextWithChange<
                Self,
                Hero,
                __Machine,
                _,
            >>::checked(
                Self::on_enter,
            )(
                __state,
                __context,
                __ms::Change::<__Machine> {
                    __move: *__change,
                },
            );
        }
        #[inline(always)]
        fn run_update(
            __state: &mut Self,
            __context: &mut Hero,
            __time: __ms::Timing,
        ) -> __ms::bool {
            use __ms::listing::offers::*;
            __ms::Finishes::finishes(
                <_ as __ms::signature::UpdateWithContext<
                    Self,
                    Hero,
                    __Machine,
                    _,
                >>::checked(Self::update)(__state, __context),
            )
        }
    }
    #[automatically_derived]
    impl __ms::Declared for WallSlide {
        type Listing = (
            __ms::listing::Listed,
            __ms::listing::Unlisted,
            __ms::listing::Unlisted,
            __ms::listing::Listed,
            __ms::listing::Unlisted,
            __ms::listing::Listed,
            __ms::listing::Unlisted,
        );
        const DECLARED: __ms::u16 = __ms::CAN_ENTER | __ms::CAN_EXIT | __ms::ON_ENTER
            | __ms::UPDATE | __ms::CAN_STAY | __ms::STAYS_BY_ENTER | __ms::PRIORITY
            | __ms::SPEED;
        fn every_hook_is_listed() {
            use __ms::listing::fallbacks::*;
            <_ as __ms::listing::NoCanStay<Self>>::unlisted(Self::can_stay);
            <_ as __ms::listing::NoOwnCanExit<Self>>::unlisted(Self::can_exit);
            <_ as __ms::listing::NoOnExit<Self>>::unlisted(Self::on_exit);
            <_ as __ms::listing::NoOnValidate<Self>>::unlisted(Self::on_validate);
        }
    }
    #[automatically_derived]
    impl __ms::Settings for WallSlide {}
};
impl WallSlide {
    fn can_enter(&self, hero: &Hero) -> bool {
        hero.at_wall
    }
    fn on_enter(&mut self, _: &mut Hero, _: Change<impl Machine>) {}
    fn update(&mut self, _: &mut Hero) {}
}
fn main() {}
