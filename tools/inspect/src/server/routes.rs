//! What the page can ask. Each answer is written after the lock is free again.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::gate;
use crate::format::chart::chart;
use crate::store::{Character, Id};
use crate::tuning::sheet::{Sheet, without_place};
use crate::tuning::{Edit, Tuning};
use crate::{Inspector, page};

/// A long history comes in parts of about this size, so that the page can draw between them.
const LARGEST_ANSWER: usize = 512 * 1024;

type Refusal = (StatusCode, String);
type Answer = Result<Response, Refusal>;

pub(super) fn all(inspector: Inspector) -> Router {
    Router::new()
        .route("/", get(async || Html(page::live())))
        .route("/recording.html", get(async |State(it): State<Inspector>| Html(it.html())))
        .route("/api/overview", get(overview))
        .route("/api/characters/{id}/chart", get(chart_of))
        .route("/api/characters/{id}/calls", get(calls))
        .route("/api/characters/{id}/settings", get(settings).post(edit))
        .route("/api/characters/{id}/settings/{format}", get(settings_file))
        .route("/api/edits/{number}", get(reached_by))
        .layer(middleware::from_fn_with_state(inspector.clone(), gate::only_this_run))
        .layer(middleware::from_fn(gate::only_small))
        .layer(middleware::from_fn(gate::only_our_page))
        .with_state(inspector)
}

fn as_json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

fn not_found(reason: impl Into<String>) -> Refusal {
    (StatusCode::NOT_FOUND, reason.into())
}

fn with_character<T>(
    inspector: &Inspector,
    id: Id,
    read: impl FnOnce(&mut Character) -> T,
) -> Result<T, Refusal> {
    let found = inspector.store().characters.get_mut(&id).map(read);
    found.ok_or_else(|| not_found("The game no longer has this character."))
}

fn with_tuning<T>(
    inspector: &Inspector,
    id: Id,
    read: impl FnOnce(&mut Tuning, Arc<Sheet>) -> T,
) -> Result<T, Refusal> {
    with_character(inspector, id, |character| {
        if character.summary.gone {
            return Err("This character has gone.");
        }
        let tuning = character.tuning.as_mut().ok_or(
            "No settings here. They need a machine that says `settings;`, \
             and a recorder that was made with .with_settings().",
        )?;
        let sheet = tuning.sheet.clone().ok_or("Waiting for this character's first call.")?;
        Ok(read(tuning, sheet))
    })?
    .map_err(not_found)
}

async fn overview(State(inspector): State<Inspector>) -> Response {
    let overview = inspector.overview(&inspector.store());
    Json(overview).into_response()
}

async fn chart_of(State(inspector): State<Inspector>, Path(id): Path<Id>) -> Answer {
    let graph = with_character(&inspector, id, |character| character.graph)?;
    Ok(Json(chart(&graph)).into_response())
}

#[derive(Deserialize)]
struct Since {
    from: u64,
}

async fn calls(
    State(inspector): State<Inspector>,
    Path(id): Path<Id>,
    Query(Since { from }): Query<Since>,
) -> Answer {
    Ok(as_json(with_character(&inspector, id, |it| it.calls(from, LARGEST_ANSWER))?.json()))
}

async fn settings(State(inspector): State<Inspector>, Path(id): Path<Id>) -> Answer {
    let sheet = with_tuning(&inspector, id, |tuning, sheet| {
        tuning.is_wanted = true;
        sheet
    })?;
    Ok(Json(sheet).into_response())
}

/// Answers with the edit's number, by which the page can tell when the game has tried it.
async fn edit(
    State(inspector): State<Inspector>,
    Path(id): Path<Id>,
    Json(edit): Json<Edit>,
) -> Answer {
    let bad = |reason| (StatusCode::BAD_REQUEST, reason);
    let sheet = with_tuning(&inspector, id, |_, sheet| sheet)?;
    if !sheet.settings.iter().any(|setting| setting.path == edit.path) {
        return Err(bad(format!("there is no setting `{}`", edit.path.join("."))));
    }
    if let Some(value) = &edit.value
        && let Err(error) = serde_json::from_str::<IgnoredAny>(value)
    {
        return Err(bad(format!("`{value}` is not a JSON value: {}", without_place(&error))));
    }
    let number = inspector.store().queue(id, edit);
    let number = number.ok_or_else(|| not_found("This character has gone."))?;
    Ok((StatusCode::ACCEPTED, Json(number)).into_response())
}

async fn reached_by(State(inspector): State<Inspector>, Path(number): Path<u64>) -> Response {
    let reached = inspector.store().reached_by(number);
    Json(reached).into_response()
}

async fn settings_file(
    State(inspector): State<Inspector>,
    Path((id, format)): Path<(Id, String)>,
) -> Answer {
    let sheet = with_tuning(&inspector, id, |_, sheet| sheet)?;
    let text = sheet
        .files
        .get(&*format)
        .ok_or_else(|| not_found("The formats are ron, toml and json."))?;
    Ok(text.clone().map_err(not_found)?.into_response())
}
