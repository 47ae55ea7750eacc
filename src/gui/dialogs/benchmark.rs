//! Runs the open panes' solvers over random starts and goals, and plots what was measured.

use std::sync::Arc;

use egui::{
    Align, Color32, CursorIcon, DragValue, Label, Layout, ProgressBar, RichText, Sense, Stroke, Ui,
    Vec2, WidgetInfo, vec2,
};
use egui_plot::{BoxElem, BoxPlot, BoxSpread, GridMark, PlotBounds, PlotPoint, Points};

use super::reply::{Reply, close};
use crate::generate::noise;
use crate::gui::action::EditAction;
use crate::gui::plot::fixed_plot;
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{bold, faint, named, set_width};
use crate::maze::{Cell, MemoryShortage};
use crate::mode::Job;
use crate::scene::words::{duration, round_step, signed_percentage};
use crate::search::{Benchmark, Measurement, Solver};
use crate::translation::{Message, msg, msg_in, number, tr};

const MAX_PAIRS: u32 = 5000;
const NAME_WIDTH: f32 = 150.0;
/// The room under a plot's rows for its numbers, in points.
/// In a narrower dialog, the plots scroll sideways.
const MIN_PLOTS_WIDTH: f32 = 680.0;
const AXIS_HEIGHT: f32 = 22.0;
/// A dot is picked from within this many points.
const PICKING_RADIUS: f32 = 10.0;

struct PlottedMetric {
    title: Message,
    value: fn(&Measurement) -> f64,
    text: fn(f64) -> String,
}

const METRICS: [PlottedMetric; 3] = [
    PlottedMetric {
        title: msg_in("time taken", "Time"),
        value: |measurement| measurement.seconds,
        text: duration,
    },
    PlottedMetric {
        title: msg("Cells expanded"),
        value: |measurement| measurement.expanded,
        text: |cells| number(cells.round()),
    },
    PlottedMetric {
        title: msg("Excess cost"),
        value: |measurement| measurement.excess,
        text: signed_percentage,
    },
];

pub(in crate::gui) struct BenchmarkDialog {
    pairs: u32,
    seed: u64,
    /// The pairs and the seed of the job or the result.
    asked: Option<(u32, u64)>,
    job: Option<Job<Result<Benchmark, String>>>,
    result: Option<Result<Benchmark, String>>,
}

impl BenchmarkDialog {
    pub fn new() -> Self {
        Self { pairs: Benchmark::DEFAULT_PAIRS, seed: 1, asked: None, job: None, result: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext) -> Reply {
        // A user's program is left out, since starting it would be most of its time.
        let (mut solvers, mut colours) = (Vec::new(), Vec::new());
        for (pane, shown) in view.workspace.compare.panes().iter().zip(&view.stage.panes) {
            if pane.user_solver().is_none() {
                solvers.push(pane.solver());
                colours.push(Color32::from(shown.accent));
            }
        }
        self.update(ui, view, &solvers);
        let window = ui.ctx().content_rect().size();
        set_width(ui, (window.x - 90.0).clamp(350.0, 1100.0));
        ui.heading(tr("Benchmark"));
        ui.horizontal_wrapped(|ui| {
            let pairs =
                DragValue::new(&mut self.pairs).range(1..=MAX_PAIRS).update_while_editing(false);
            named(ui, tr("Random pairs"), pairs)
                .on_hover_text(tr("How many times each solver runs, between two connected cells"));
            named(ui, tr("Seed"), DragValue::new(&mut self.seed))
                .on_hover_text(tr("The same seed gives the same pairs"));
            ui.label(faint(tr("A dot is one pair, and a box holds the middle half. Click a dot to set its start and goal.")));
        });
        let height = (solvers.len() as f32 * 70.0 + 80.0).min(window.y - 250.0).max(200.0);
        let room = vec2(ui.available_width().max(MIN_PLOTS_WIDTH), height);
        let mut picked = None;
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.set_min_size(room);
            match &self.result {
                Some(Ok(benchmark)) => picked = plots(ui, view, benchmark, &colours, room),
                Some(Err(error)) => drop(ui.colored_label(ui.visuals().error_fg_color, error)),
                None => {
                    let progress = self.job.as_ref().map_or(0.0, Job::progress);
                    ui.add(ProgressBar::new(progress).desired_height(8.0));
                }
            }
        });
        let reply = close(ui);
        picked.map_or(reply, |pair| Reply::Chose(EditAction::SetStartAndGoal(pair).into()))
    }

    fn update(&mut self, ui: &Ui, view: &ViewContext, solvers: &[Solver]) {
        let (pairs, seed) = (self.pairs, self.seed);
        if self.asked.replace((pairs, seed)) != self.asked {
            let (maze, solvers) = (Arc::clone(view.workspace.document.maze()), solvers.to_vec());
            self.result = None;
            self.job = Some(Job::spawn(move |control| {
                MemoryShortage::check(maze.size(), Benchmark::bytes_per_cell(&maze, &solvers))
                    .map_err(MemoryShortage::sentence)?;
                Benchmark::run(&maze, &solvers, pairs, seed, control)
                    .map_err(|error| tr!("Cannot run the benchmark: {error}.", error))
            }));
        }
        if let Some(result) = Job::collect(&mut self.job) {
            self.result = Some(result);
        } else if self.job.is_some() {
            ui.ctx().request_repaint_after_secs(0.03);
        }
    }
}

/// The solvers' names, and beside them a plot for each metric. Returns the pair that was clicked.
fn plots(
    ui: &mut Ui,
    view: &ViewContext,
    benchmark: &Benchmark,
    colours: &[Color32],
    room: Vec2,
) -> Option<[Cell; 2]> {
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((room.x - NAME_WIDTH) / 3.0 - gap, room.y - 30.0);
    let row_height = (size.y - AXIS_HEIGHT) / benchmark.results.len().max(1) as f32;
    let mut picked = None;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(NAME_WIDTH);
            ui.label("");
            ui.spacing_mut().item_spacing.y = 0.0;
            for (results, &colour) in benchmark.results.iter().zip(colours) {
                let mut name = results.solver.title();
                if results.measurements.len() < benchmark.pairs.len() {
                    name = tr!(
                        "{name}, {solved} solved",
                        name,
                        solved = number(results.measurements.len())
                    );
                }
                let layout = Layout::left_to_right(Align::Center);
                ui.allocate_ui_with_layout(vec2(NAME_WIDTH, row_height), layout, |ui| {
                    ui.set_min_height(row_height);
                    let label = ui.add(Label::new(RichText::new(name).color(colour)).wrap());
                    if let Some(reason) = &results.declined {
                        label.on_hover_text(reason.to_string());
                    }
                });
            }
        });
        for metric in &METRICS {
            ui.vertical(|ui| {
                ui.label(bold(metric.title.text()));
                picked = picked.or(plot(ui, view, benchmark, colours, metric, size));
            });
        }
    });
    picked
}

/// Where a measurement's dot is. Each solver has a row, in which its dots are spread at random.
fn dot(row: usize, measurement: &Measurement, metric: &PlottedMetric) -> [f64; 2] {
    let spread = (noise(0, measurement.pair as u64) % 1000) as f64 / 1000.0 - 0.5;
    [(metric.value)(measurement), -(row as f64) + 0.5 * spread]
}

fn plot(
    ui: &mut Ui,
    view: &ViewContext,
    benchmark: &Benchmark,
    colours: &[Color32],
    metric: &PlottedMetric,
    size: Vec2,
) -> Option<[Cell; 2]> {
    let rows = || benchmark.results.iter().map(|results| &results.measurements).enumerate();
    let all = || {
        rows().flat_map(|(row, measurements)| {
            measurements.iter().map(move |measurement| (row, measurement))
        })
    };
    let values = || all().map(|(_, measurement)| (metric.value)(measurement));
    let (least, most) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    let range = if most > least { most - least } else { 0.1 };
    let (step, text) = (round_step(range * 1e9 / 3.5) / 1e9, metric.text);
    let marks = move |_| {
        let multiples = (least / step).ceil() as i32..=((least + range) / step) as i32;
        multiples
            .map(|multiple| GridMark { value: f64::from(multiple) * step, step_size: step })
            .collect()
    };
    let plot = fixed_plot(ui, metric.title.english(), view.palette())
        .width(size.x)
        .height(size.y)
        .show_axes([true, false])
        .show_grid([true, false])
        .sense(Sense::CLICK)
        .x_grid_spacer(marks)
        .x_axis_formatter(move |mark, _| text(mark.value));
    let drawn = plot.show(ui, |plot| {
        let bottom = 0.5 - benchmark.results.len() as f64;
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [least - 0.08 * range, bottom],
            [least + 1.1 * range, 0.5],
        ));
        for ((row, measurements), &colour) in
            rows().zip(colours).filter(|((_, measurements), _)| !measurements.is_empty())
        {
            let dots: Vec<[f64; 2]> =
                measurements.iter().map(|measurement| dot(row, measurement, metric)).collect();
            let quartiles =
                BoxElem::new(-(row as f64), quartiles(dots.iter().map(|dot| dot[0]).collect()));
            let quartiles = quartiles
                .box_width(0.7)
                .whisker_width(0.0)
                .stroke(Stroke::new(1.2, colour))
                .fill(colour.gamma_multiply(0.15));
            plot.box_plot(BoxPlot::new("", vec![quartiles]).horizontal().allow_hover(false));
            let points = Points::new("", dots).radius(2.2).color(colour.gamma_multiply(0.7));
            plot.points(points.allow_hover(false));
        }
    });
    drawn.response.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Image, true, tr!("Plot: {title}", title = metric.title))
    });

    let pointer = drawn.response.hover_pos()?;
    let on_screen = all().map(|(row, measurement)| {
        let point = PlotPoint::from(dot(row, measurement, metric));
        (drawn.transform.position_from_point(&point), measurement)
    });
    let (at, measurement) = on_screen
        .min_by(|a, b| a.0.distance(pointer).total_cmp(&b.0.distance(pointer)))
        .filter(|(at, _)| at.distance(pointer) <= PICKING_RADIUS)?;
    ui.painter().circle_stroke(at, 5.0, Stroke::new(1.5, view.palette().text));
    let pair = benchmark.pairs[measurement.pair];
    let [start, goal] = pair.map(|cell| view.written(cell));
    let tip =
        tr!("{start} → {goal}: {value}", start, goal, value = text((metric.value)(measurement)));
    let response = drawn.response.on_hover_cursor(CursorIcon::PointingHand);
    response.on_hover_text_at_pointer(tip).clicked().then_some(pair)
}

/// The least value, the three quartiles and the greatest.
fn quartiles(mut values: Vec<f64>) -> BoxSpread {
    values.sort_by(f64::total_cmp);
    let at = |quarters: usize| values[(values.len() - 1) * quarters / 4];
    BoxSpread::new(at(0), at(1), at(2), at(3), at(4))
}
