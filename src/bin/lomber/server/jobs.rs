//! Runs one question: off the async thread, within the limits, and only while its client waits.

use std::convert::Infallible;
use std::pin::Pin;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::FromRequest;
use axum::extract::rejection::JsonRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use lomber::Progress;
use lomber::api::{Refusal, Request};
use lomber::text::message;
use serde_json::{Map, Value, json};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::PATIENCE;
use super::status::Refused;

pub const MOST_BODY_BYTES: usize = 256 << 10;
const MOST_SECONDS: u32 = 300;

/// Two lanes, so that quick questions never wait for heavy ones.
static HEAVY: Lane = Lane { places: Semaphore::const_new(3), wait: Duration::from_millis(500) };
static QUICK: Lane = Lane { places: Semaphore::const_new(8), wait: Duration::from_secs(5) };

/// With no more time than this, any question is a quick one.
const MOMENT: Duration = Duration::from_millis(100);
const LINES: &str = "application/x-ndjson";
const REPORT_EVERY: Duration = Duration::from_millis(150);

type Answered = Result<Value, Refusal>;

struct Lane {
    places: Semaphore,
    /// Long enough for a job that was just cancelled to give up its place.
    wait: Duration,
}

/// A question being answered. The server drops it when the client leaves, and that stops the work.
struct Job {
    progress: Progress,
    outcome: Pin<Box<dyn Future<Output = Answered> + Send>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// The handler of every route.
pub async fn ask(route: &str, http: axum::extract::Request) -> Result<Response, Refused> {
    let streamed = accepts_lines(http.headers());
    let body = timeout(PATIENCE, Json::<Map<String, Value>>::from_request(http, &())).await;
    let body = body.map_err(|_| Refusal::new("stalled", message!("server-stalled")))?;
    let Json(mut fields) = body.map_err(unreadable)?;
    let time = time(fields.remove("seconds"))?;
    let question = Request::read(route, fields.into())?;
    let progress = Progress::new();
    let mut job = Job { outcome: Box::pin(run(question, time, progress.clone())), progress };

    if streamed {
        return Ok(([(header::CONTENT_TYPE, LINES)], report(job)).into_response());
    }
    Ok(Json(job.outcome.as_mut().await?).into_response())
}

/// Whether `Accept` names the stream, and likes no other type better.
fn accepts_lines(headers: &HeaderMap) -> bool {
    let values = headers.get_all(header::ACCEPT).iter().filter_map(|value| value.to_str().ok());
    let ranges = values.flat_map(|value| value.split(',')).map(|range| {
        let mut parts = range.split(';').map(str::trim);
        let is_lines = parts.next().is_some_and(|name| name.eq_ignore_ascii_case(LINES));
        let weight = parts.find_map(|part| part.strip_prefix("q=")?.parse().ok());
        (weight.unwrap_or(1.0_f32), is_lines)
    });
    let best = ranges.reduce(|best, range| if range > best { range } else { best });
    best.is_some_and(|(weight, is_lines)| is_lines && weight > 0.0)
}

fn unreadable(rejection: JsonRejection) -> Refusal {
    match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(
            "body-size",
            message!("server-body-size", kilobytes = MOST_BODY_BYTES >> 10),
        ),
        StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            Refusal::new("content-type", message!("server-content-type"))
        }
        _ => {
            Refusal::new("bad-request", message!("api-not-an-object", why = rejection.body_text()))
        }
    }
}

fn time(seconds: Option<Value>) -> Result<Duration, Refusal> {
    // The page sends null: it shows an estimate and a Cancel button instead.
    if seconds.as_ref().is_some_and(Value::is_null) {
        return Ok(Duration::MAX);
    }
    let most = f64::from(MOST_SECONDS);
    match seconds.map_or(Some(most), |seconds| seconds.as_f64()) {
        Some(seconds) if (0.0..=most).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => {
            Err(Refusal::of("seconds", "seconds", message!("server-seconds", most = MOST_SECONDS)))
        }
    }
}

fn internal(error: impl ToString) -> Refusal {
    Refusal::new("internal", message!("server-internal", why = error.to_string()))
}

async fn run(question: Request, time: Duration, progress: Progress) -> Answered {
    let (lane, threads) = if time > MOMENT && question.is_heavy() {
        (&HEAVY, rayon::current_num_threads())
    } else {
        (&QUICK, 1)
    };
    let Ok(Ok(place)) = timeout(lane.wait, lane.places.acquire()).await else {
        return Err(Refusal::new("busy", message!("server-busy")));
    };
    let work = move || {
        // The place is taken until the work really stops, not only until the client leaves.
        let _place = place;
        // In a shared pool a job would wait for those before it to run out of work.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map_err(internal)?.install(move || question.answer(&progress.within(time)))
    };
    tokio::task::spawn_blocking(work).await.map_err(internal)?
}

/// Lines of progress while the job runs, then one with its result or its refusal.
fn report(job: Job) -> Body {
    Body::from_stream(stream::unfold(Some(job), async |job| {
        let mut job = job?;
        let (line, rest) = match timeout(REPORT_EVERY, job.outcome.as_mut()).await {
            Ok(Ok(result)) => (json!({ "result": result }), None),
            Ok(Err(refusal)) => (json!({ "error": refusal }), None),
            Err(_) => {
                let (done, total) = (job.progress.done(), job.progress.total());
                (json!({ "progress": { "done": done, "total": total } }), Some(job))
            }
        };
        Some((Ok::<_, Infallible>(format!("{line}\n")), rest))
    }))
}
