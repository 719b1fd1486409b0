//! `strict`: a graph, what is known of each state, and a constant for each possible error.

use proc_macro2::{Literal, TokenStream};
use quote::quote_spanned;

use super::paths::inner_machine;
use crate::emit::{code, located_at, number};
use crate::machine::lower::Plan;
use crate::machine::lower::strict::{Analysis, Finding, Knowledge, Question};
use crate::machine::model::State;
use crate::syntax::Generics;

pub(super) fn checks(plan: &Plan) -> TokenStream {
    let Some(Analysis { node_count, edges, knowledge, findings }) = &plan.strict else {
        return code!();
    };
    let facts = plan
        .numbered_states()
        .zip(knowledge)
        .map(|(state, &knowledge)| facts(plan, state, knowledge));
    let edges = edges.iter().map(|edge| edge.map(number)).map(|edge| code!([#(#edge),*]));
    let (node_count, state_count) = (number(*node_count), number(knowledge.len()));
    let none = Generics::default();
    let lifetimes = if knowledge.contains(&Knowledge::Everything) {
        &plan.types.context_generics
    } else {
        &none
    };
    let (declaration, findings) = (lifetimes.declaration(), findings.iter().map(finding));
    // The requests are written out only so that an editor can find and rename them.
    let requests = plan.machine.strict.iter().flat_map(|item| &item.body);
    let (target, requests) = (&plan.types.target, requests.map(|(_, to)| plan.target_of(&to.word)));
    code! {
        #(const _: #target = #requests;)*
        const fn __facts #declaration() -> [__ms::u16; #state_count] { [#(#facts),*] }
        const __FACTS: &[__ms::u16] = &__facts();
        const __ROUTES: &__ms::strict::Routes<#node_count> = &__ms::strict::Routes::new(&[#(#edges),*], __FACTS);
        #(#findings)*
    }
}

fn facts(plan: &Plan, state: &State, knowledge: Knowledge) -> TokenStream {
    let (ty, hooks) = (&state.ty, plan.hooks(state));
    let own = match knowledge {
        Knowledge::NoHooks => code!(0),
        Knowledge::Everything => code!(__ms::strict::facts(#hooks::LISTED, #hooks::MAY_FINISH)),
        Knowledge::ListedHooks => {
            code!(__ms::strict::facts_in_any_context(<#ty as __ms::Declared>::DECLARED))
        }
        Knowledge::Nothing => code!(__ms::strict::UNKNOWN),
    };
    if state.traits.runs.is_empty() {
        return own;
    }
    let known =
        state.traits.runs.iter().filter(|run| !plan.machine.header.generics.occur_in(&run.ty));
    let can_be_done = known.map(inner_machine).map(|inner| code!(#inner::CAN_BE_DONE));
    code!(__ms::strict::facts(#own, true #(&& #can_be_done)*))
}

fn answer(question: &Question) -> TokenStream {
    let of_node = |method: TokenStream, node| {
        let node = number(node);
        code!(__ms::strict::Routes::#method(__ROUTES, #node))
    };
    let of_parent = |function: TokenStream, state| {
        let state = number(state);
        code!(__ms::strict::#function(__FACTS[#state]))
    };
    match *question {
        Question::IsUnreachable(node) => of_node(code!(is_unreachable), node),
        Question::IsClosed(node) => of_node(code!(is_closed), node),
        Question::IsImpossible(node) => of_node(code!(is_impossible), node),
        Question::IsReachable(node) => of_node(code!(is_reachable), node),
        Question::Always => code!(true),
        Question::HasIdleSpeed(state) => of_parent(code!(has_idle_speed), state),
        Question::HasIdlePriority(state) => of_parent(code!(has_idle_priority), state),
    }
}

fn finding(Finding { question, unless, at, message }: &Finding) -> TokenStream {
    let (holds, causes) = (answer(question), unless.iter().map(answer));
    let mut message = Literal::string(&message.replace('{', "{{").replace('}', "}}"));
    message.set_span(located_at(*at));
    let error = quote_spanned!(*at=> ::core::panic!(#message));
    code!(const _: () = if #holds #(&& !#causes)* { #error };)
}
