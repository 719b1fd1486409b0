//! Resolves what an arm does.

use proc_macro2::Ident;

use super::arms::Resolver;
use crate::machine::ast::{self, Manner, Message, Prefix, Target};
use crate::machine::claims::Claims;
use crate::machine::model::{Action, Change, Delivery, Mention, Named};
use crate::syntax::{Expression, words};

impl Resolver<'_> {
    pub(super) fn action(&mut self, written: ast::Action) -> Option<Action> {
        match written {
            ast::Action::Block(block) => Some(Action::Block(block)),
            ast::Action::Finish(word, block) => Some(Action::Finish(word, block)),
            ast::Action::Wait(word) => Some(Action::Wait(word)),
            ast::Action::Target(target) if target.name == "done" => self.done(target),
            ast::Action::Pass { word, deliveries, otherwise } => {
                let deliveries = self.deliveries(deliveries);
                let otherwise = otherwise.and_then(|action| self.action(*action)).map(Box::new);
                Some(Action::Pass { word, deliveries, otherwise })
            }
            ast::Action::Target(target) => self.change(target),
        }
    }

    fn refuse<T>(&mut self, word: &Ident, message: impl std::fmt::Display) -> Option<T> {
        self.errors.at(word.span(), message);
        None
    }

    fn done(
        &mut self,
        Target { manner, prefix, name, arguments, block }: Target,
    ) -> Option<Action> {
        if manner != Manner::Set || prefix.is_some() {
            return self.refuse(&name, "`done` is no target; write it alone, or before a block");
        }
        let result = match (arguments.map(<[Expression; 1]>::try_from), &block) {
            (None, _) => None,
            (Some(Ok([result])), None) => Some(result),
            (Some(Ok(_)), Some(_)) => {
                return self.refuse(
                    &name,
                    "the result takes the place of a block; write `done({ ..; value })`",
                );
            }
            (Some(Err(_)), _) => {
                return self.refuse(
                    &name,
                    "`done` takes one value, as in `done(value)`; put several in a tuple",
                );
            }
        };
        Some(Action::Done { word: name.span(), result, block })
    }

    fn deliveries(&mut self, written: Vec<(Ident, Option<Message>)>) -> Vec<Delivery> {
        let (mut deliveries, mut passed) = (Vec::new(), Claims::default());
        for (machine, event) in
            written.into_iter().filter(|(machine, _)| !self.scope.is_disabled(machine))
        {
            if let Some(first) =
                event.is_none().then(|| passed.claim(words::text(&machine), &machine)).flatten()
            {
                self.errors.conflict(
                    first.span(),
                    machine.span(),
                    format!("`{machine}` is listed twice; remove one"),
                );
            } else if let Some(inner) = self.scope.machine(&machine, self.errors) {
                deliveries.push(Delivery { machine, inner, event });
            }
        }
        deliveries
    }

    fn change(
        &mut self,
        Target { manner, prefix, name, arguments, block }: Target,
    ) -> Option<Action> {
        let named = self.target(prefix, &name)?;
        let holds_data =
            matches!(named, Named::Leaf(leaf) if self.states[self.leaves[leaf]].data.is_some());
        let data = match (holds_data, arguments.map(<[Expression; 1]>::try_from), &block) {
            (false, None, _) => None,
            (true, Some(Ok([data])), None) => Some(data),
            (false, Some(_), _) => {
                let message = format!(
                    "`{name}` holds no data; remove the parentheses, or declare the leaf as \
                     `{name}(Type)`"
                );
                return self.refuse(&name, message);
            }
            (true, Some(Ok(_)), Some(_)) => {
                let message = format!(
                    "the value of `{name}` takes the place of a block; write `{name}({{ ..; value }})`"
                );
                return self.refuse(&name, message);
            }
            (true, ..) => {
                return self.refuse(
                    &name,
                    format!("`{name}` holds data; give it one value, as in `{name}(value)`"),
                );
            }
        };
        let (target, says_only) = (Mention { word: name, named }, prefix == Some(Prefix::Only));
        Some(Action::Change(Box::new(Change { manner, target, says_only, data, block })))
    }

    fn target(&mut self, prefix: Option<Prefix>, word: &Ident) -> Option<Named> {
        let named = self.scope.find(word, &["finish", "wait", "done", "pass"], self.errors)?;
        if let (None, Named::Parent(parent)) = (prefix, named)
            && let Some(target) = self.states[parent].target
        {
            return Some(Named::Multi(target));
        }
        let message = match (prefix, named) {
            (Some(Prefix::Resume), Named::Parent(_))
            | (None, Named::Multi(_))
            | (None | Some(Prefix::Only), Named::Leaf(_)) => return Some(named),
            (Some(Prefix::Resume), _) => {
                format!("`{word}` is not a parent, so it has nothing to resume; remove `resume`")
            }
            (Some(Prefix::Only), Named::Multi(_)) => {
                format!("`{word}` is a multi, and `only` is for a leaf; remove `only`")
            }
            (Some(Prefix::Only), Named::Parent(parent)) if self.states[parent].target.is_some() => {
                format!("`{word}` is a parent, and `only` is for a leaf; remove `only`")
            }
            (_, Named::Parent(_)) => format!(
                "`{word}` is a parent with no default, so it cannot be entered by itself; name one of its \
                 leaves, give it a `default`, or write `resume {word}`"
            ),
        };
        self.refuse(word, message)
    }
}
