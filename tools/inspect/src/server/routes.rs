//! What the page can ask. Each answer is written after the lock is free again.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::gate;
use crate::format::chart::chart;
use crate::settings::{Edit, Sheet, Tuning, without_place};
use crate::store::{Character, Id};
use crate::{Inspector, page};

const LARGEST_REQUEST: usize = 64 * 1024;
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
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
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
        let tuning = character.tuning.as_mut().ok_or(
            "No settings here. They need a machine that says `settings;`, \
             and a recorder, still in use, that was made with .with_settings().",
        )?;
        let sheet = tuning.sheet.clone().ok_or("Waiting for this character's first call.")?;
        Ok::<_, &str>(read(tuning, sheet))
    })?
    .map_err(not_found)
}

async fn overview(State(inspector): State<Inspector>) -> Response {
    let summaries = inspector.store().summaries();
    as_json(inspector.overview(&summaries))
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
    let (sheet, tried, error) = with_tuning(&inspector, id, |tuning, sheet| {
        tuning.is_wanted = true;
        (sheet, tuning.tried, tuning.error.clone())
    })?;
    let settings = sheet.settings.as_ref().map_err(not_found)?;
    Ok(Json(json!({ "settings": settings, "tried": tried, "error": error })).into_response())
}

/// Answers with the edit's number, by which the page can tell when the game has tried it.
async fn edit(
    State(inspector): State<Inspector>,
    Path(id): Path<Id>,
    Json(edit): Json<Edit>,
) -> Answer {
    let bad = |reason| (StatusCode::BAD_REQUEST, reason);
    let sheet = with_tuning(&inspector, id, |_, sheet| sheet)?;
    if !sheet.settings.iter().flatten().any(|setting| setting.path == edit.path) {
        return Err(bad(format!("there is no setting `{}`", edit.path.join("."))));
    }
    if let Err(error) = serde_json::from_str::<IgnoredAny>(&edit.value) {
        return Err(bad(format!(
            "`{}` is not a JSON value: {}",
            edit.value,
            without_place(&error)
        )));
    }
    let number = with_tuning(&inspector, id, |tuning, _| {
        tuning.edits.retain(|earlier| earlier.path != edit.path);
        tuning.edits.push(edit);
        tuning.taken += 1;
        tuning.taken
    })?;
    Ok((StatusCode::ACCEPTED, Json(number)).into_response())
}

async fn settings_file(
    State(inspector): State<Inspector>,
    Path((id, format)): Path<(Id, String)>,
) -> Answer {
    let sheet = with_tuning(&inspector, id, |_, sheet| sheet)?;
    let file = sheet.files.iter().find(|(name, _)| *name == format);
    let (_, text) = file.ok_or_else(|| not_found("The formats are ron, toml and json."))?;
    Ok(text.clone().map_err(not_found)?.into_response())
}
