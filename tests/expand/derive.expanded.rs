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
    use __ms::signature::Fallback as _;
    #[automatically_derived]
    impl __ms::CharacterState for WallSlide {
        #[inline(always)]
        fn priority(&self) -> i32 {
            __ms::saturate(1 as i128)
        }
        #[inline(always)]
        fn movement_speed_multiplier(&self) -> f32 {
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
        const LISTED: u8 = __ms::CAN_ENTER | __ms::CAN_EXIT | __ms::ON_ENTER
            | __ms::UPDATE | __ms::PRIORITY;
        #[inline(always)]
        fn ask<const __GUARD: u8>(
            &self,
            context: &Hero,
            change: &__ms::Change<__Machine>,
        ) -> bool {
            match __GUARD {
                __ms::CAN_ENTER | __ms::CAN_STAY => {
                    <_ as __ms::signature::GuardWithContext<
                        Self,
                        Hero,
                        __Machine,
                        _,
                    >>::checked(Self::can_enter)(self, context)
                }
                __ms::CAN_EXIT => {
                    change.next_priority() > __ms::CharacterState::priority(self)
                }
                _ => true,
            }
        }
        #[inline(always)]
        fn run<const __HOOK: u8>(
            &mut self,
            context: &mut Hero,
            change: &__ms::Change<__Machine>,
        ) {
            match __HOOK {
                __ms::ON_ENTER => {
                    <_ as __ms::signature::HookWithContextWithChange<
                        Self,
                        Hero,
                        __Machine,
                        _,
                    >>::checked(Self::on_enter)(self, context, *change)
                }
                _ => {}
            }
        }
        #[inline(always)]
        fn step(&mut self, context: &mut Hero) -> bool {
            __ms::Finishes::finishes(
                <_ as __ms::signature::UpdateWithContext<
                    Self,
                    Hero,
                    __Machine,
                    _,
                >>::checked(Self::update)(self, context),
            )
        }
    }
    impl WallSlide {
        fn __every_hook_is_listed() {
            <_ as __ms::signature::NoCanStay<Self>>::unlisted(Self::can_stay);
            <_ as __ms::signature::NoOwnCanExit<Self>>::unlisted(Self::can_exit);
            <_ as __ms::signature::NoOnExit<Self>>::unlisted(Self::on_exit);
            <_ as __ms::signature::NoOnValidate<Self>>::unlisted(Self::on_validate);
        }
    }
};
impl WallSlide {
    fn can_enter(&self, hero: &Hero) -> bool {
        hero.at_wall
    }
    fn on_enter(&mut self, _: &mut Hero, _: Change<impl Machine>) {}
    fn update(&mut self, _: &mut Hero) {}
}
fn main() {}
