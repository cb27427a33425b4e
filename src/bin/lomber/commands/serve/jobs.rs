//! Runs one question: off the async thread, within the limits, and only while its client waits.

use std::convert::Infallible;
use std::pin::Pin;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::JsonRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use lomber::Progress;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::refusal::Refusal;

pub const MOST_BODY_BYTES: usize = 256 << 10;
const MOST_SECONDS: f64 = 300.0;

/// Two lanes, so that quick questions never wait for heavy ones.
static HEAVY: Lane = Lane { places: Semaphore::const_new(3), wait: Duration::from_millis(500) };
static QUICK: Lane = Lane { places: Semaphore::const_new(8), wait: Duration::from_secs(5) };

/// With no more time than this, any question is a quick one.
const MOMENT: Duration = Duration::from_millis(100);
const LINES: &str = "application/x-ndjson";
const REPORT_EVERY: Duration = Duration::from_millis(150);

/// The body of one route's request.
pub trait Question: DeserializeOwned + Send + 'static {
    /// Whether the answer may take longer than a moment. It must be cheap to tell.
    fn is_heavy(&self) -> bool {
        false
    }

    fn answer(self, progress: &Progress) -> Outcome;
}

pub type Outcome = Result<Value, Refusal>;

struct Lane {
    places: Semaphore,
    /// Long enough for a job that was just cancelled to give up its place.
    wait: Duration,
}

/// A question being answered. The server drops it when the client leaves, and that stops the work.
struct Job {
    progress: Progress,
    outcome: Pin<Box<dyn Future<Output = Outcome> + Send>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// The handler of every route.
pub async fn ask<Q: Question>(
    headers: HeaderMap,
    body: Result<Json<Map<String, Value>>, JsonRejection>,
) -> Result<Response, Refusal> {
    let Json(mut fields) = body.map_err(unreadable)?;
    let time = time(fields.remove("seconds"))?;
    let question: Q = serde_json::from_value(fields.into()).map_err(Refusal::bad_request)?;
    let progress = Progress::new();
    let mut job = Job { outcome: Box::pin(run(question, time, progress.clone())), progress };

    if headers.get(header::ACCEPT).is_some_and(|accept| accept == LINES) {
        return Ok(([(header::CONTENT_TYPE, LINES)], report(job)).into_response());
    }
    Ok(Json(job.outcome.as_mut().await?).into_response())
}

fn unreadable(rejection: JsonRejection) -> Refusal {
    match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            let cause = format!("a request has at most {} KB", MOST_BODY_BYTES >> 10);
            Refusal::new(status, "body-size", cause)
        }
        status @ StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            Refusal::new(status, "content-type", "expected Content-Type: application/json")
        }
        _ => Refusal::bad_request(rejection.body_text()),
    }
}

fn time(seconds: Option<Value>) -> Result<Duration, Refusal> {
    match seconds.map_or(Some(MOST_SECONDS), |seconds| seconds.as_f64()) {
        Some(seconds @ 0.0..=MOST_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => {
            let cause = format!("expected from 0 to {MOST_SECONDS} seconds");
            Err(Refusal::of("seconds", "seconds", cause))
        }
    }
}

async fn run(question: impl Question, time: Duration, progress: Progress) -> Outcome {
    let (lane, threads) = if time > MOMENT && question.is_heavy() {
        (&HEAVY, rayon::current_num_threads())
    } else {
        (&QUICK, 1)
    };
    let Ok(Ok(place)) = timeout(lane.wait, lane.places.acquire()).await else {
        let cause = "too many jobs are running: wait for one, or cancel it";
        return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "busy", cause));
    };
    let work = move || {
        // The place is taken until the work really stops, not only until the client leaves.
        let _place = place;
        // In a shared pool a job would wait for those before it to run out of work.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(Refusal::internal)?.install(|| question.answer(&progress.within(time)))
    };
    tokio::task::spawn_blocking(work).await.map_err(Refusal::internal)?
}

/// Lines of progress while the job runs, then one with its result or its refusal.
fn report(job: Job) -> Body {
    Body::from_stream(stream::unfold(Some(job), async |job| {
        let mut job = job?;
        let (line, rest) = match timeout(REPORT_EVERY, job.outcome.as_mut()).await {
            Ok(Ok(result)) => (json!({ "result": result }), None),
            Ok(Err(refusal)) => (refusal.json(), None),
            Err(_) => {
                let (done, total) = (job.progress.done(), job.progress.total());
                (json!({ "progress": { "done": done, "total": total } }), Some(job))
            }
        };
        Some((Ok::<_, Infallible>(format!("{line}\n")), rest))
    }))
}
