//! How a host hears its machines, in the call that moved them.

use super::Rules;
use crate::machine::lower::logic::{all, any, not, steps, when};
use crate::machine::lower::steps::{
    Answer, HandlerIndex, Mark, Routine, Step, Steps, Subject, Test,
};
use crate::machine::model::{News, State, Trigger};

impl<'a> Rules<'a> {
    pub(super) fn all_news(&self) -> impl Iterator<Item = (HandlerIndex, &'a News)> + use<'a> {
        self.handlers.iter().enumerate().filter_map(|(index, handler)| match handler.trigger {
            Trigger::News(news) => Some((index, news)),
            _ => None,
        })
    }

    pub(super) fn news_of(
        &self,
        host: &State,
    ) -> impl Iterator<Item = (HandlerIndex, &'a News)> + use<'a> {
        let own = host.first_machine..host.first_machine + host.traits.runs.len();
        self.all_news().filter(move |(_, news)| own.contains(&news.inner))
    }

    /// Whether a call may have anything to hear.
    pub(super) fn may_hear(&self) -> Test<'a> {
        let can_finish = self.machine.states.iter().map(|host| self.machines_can_be_done(host));
        all([
            any([Test::Always(!self.machine.news.is_empty())].into_iter().chain(can_finish)),
            not(self.is_done()),
        ])
    }

    pub(super) fn hear(&self) -> Steps<'a> {
        let mut news: Vec<_> = self.all_news().collect();
        news.sort_by_key(|(_, news)| (news.inner, news.is_done()));
        let try_kept = || when(not(Test::IsFrozen), self.try_kept());
        steps![
            Step::BeginHearing,
            Step::BeginCall,
            news.into_iter()
                .flat_map(|(handler, news)| self.hear_news(handler, news))
                .collect::<Steps>(),
            self.machine.states.iter().flat_map(|host| self.finish_host(host)).collect::<Steps>(),
            when(any([Test::HasChanged, Test::GivesWay]), try_kept()),
            when(
                all([Test::GivesWay, Test::Finished, not(self.is_done())]),
                steps![self.record(Routine::GiveWay), try_kept()],
            ),
            Step::Return(Answer::MadeOrUnchanged),
        ]
    }

    /// News whose target refuses waits for the next call.
    fn hear_news(&self, handler: HandlerIndex, news: &News) -> Steps<'a> {
        let (host, mark) = (self.storage.inner[news.inner].0, Mark::News(handler));
        let is_active = || Test::In(Subject::Current, host);
        let hear = steps![
            Step::Set(mark, news.is_done()),
            Step::RememberStatus,
            Step::TryNews(self.call(Routine::Arms(handler))),
            Step::Record,
            when(Test::Refused, Step::Set(mark, !news.is_done())),
            when(all([not(Test::HadFinished), Test::Finished]), Step::GiveWaySoon),
            // An arm that has dealt with the end of the machines leaves nothing for `on finish` to do.
            when(
                all([Test::Changed, is_active(), self.machines_are_done(host)]),
                Step::Set(Mark::HostHasFinished(host.index), true)
            ),
        ];
        when(all([not(self.is_done()), self.news_waits(handler, news)]), hear)
    }

    /// The mark of a leaf says that the news waits, and that of `done` that it has been heard.
    pub(super) fn news_waits(&self, handler: HandlerIndex, news: &News) -> Test<'a> {
        let is_set = Test::IsSet(Mark::News(handler));
        let waits =
            if news.is_done() { all([Test::InnerIsDone(news.inner), not(is_set)]) } else { is_set };
        all([Test::In(Subject::Current, self.storage.inner[news.inner].0), waits])
    }

    pub(super) fn host_is_due_to_finish(&self, host: &'a State) -> Test<'a> {
        let has_finished = Test::IsSet(Mark::HostHasFinished(host.index));
        all([self.machines_are_done(host), Test::In(Subject::Current, host), not(has_finished)])
    }

    /// A host whose machines are all done finishes, once.
    fn finish_host(&self, host: &'a State) -> Steps<'a> {
        let mark = Mark::HostHasFinished(host.index);
        let is_due = [self.host_is_due_to_finish(host), not(self.is_done())];
        if host.traits.runs.is_empty() {
            return Vec::new();
        }
        let finish =
            steps![self.before_finishing(), self.mark_finished(Some(host)), self.after_finishing()];
        when(all(is_due), steps![Step::Set(mark, true), finish, Step::GiveWaySoon])
    }
}
