use multistate_benchmarks::world::Counts;

use super::Event;

#[derive(Clone, Copy)]
pub enum Player {
    Empty,
    Open,
    Stopped,
    Playing,
    Paused,
}

impl Player {
    #[inline(always)]
    fn handle(&mut self, event: Event, counts: &mut Counts) {
        let state = *self;
        match pair!(state, event) {
            pair!(Self::Stopped, Event::Play) => {
                (*self, counts[0]) = (Self::Playing, counts[0] + 1)
            }
            pair!(Self::Open, Event::OpenClose) => {
                (*self, counts[1]) = (Self::Empty, counts[1] + 1)
            }
            pair!(Self::Empty, Event::OpenClose) => {
                (*self, counts[2]) = (Self::Open, counts[2] + 1)
            }
            pair!(Self::Stopped, Event::OpenClose) => {
                (*self, counts[3]) = (Self::Open, counts[3] + 1)
            }
            pair!(Self::Playing, Event::OpenClose) => {
                (*self, counts[4]) = (Self::Open, counts[4] + 1)
            }
            pair!(Self::Paused, Event::OpenClose) => {
                (*self, counts[5]) = (Self::Open, counts[5] + 1)
            }
            pair!(Self::Playing, Event::Stop) => {
                (*self, counts[6]) = (Self::Stopped, counts[6] + 1)
            }
            pair!(Self::Paused, Event::Stop) => (*self, counts[7]) = (Self::Stopped, counts[7] + 1),
            pair!(Self::Empty, Event::Detected) => {
                (*self, counts[8]) = (Self::Stopped, counts[8] + 1)
            }
            pair!(Self::Playing, Event::Pause) => {
                (*self, counts[9]) = (Self::Paused, counts[9] + 1)
            }
            pair!(Self::Paused, Event::EndPause) => {
                (*self, counts[10]) = (Self::Playing, counts[10] + 1)
            }
            _ => {}
        }
    }
}

cd_player!(Player, Event, |_| Self::Empty, |self, event, counts| self.handle(event, counts));
