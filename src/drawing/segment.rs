//! The pieces of a path.

pub(crate) type Point = [f32; 2];

/// A piece of a path, with y downwards. Each `Start` begins a closed figure.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Start(Point),
    Line(Point),
    Curve([Point; 3]),
}

impl Segment {
    /// A quadratic curve from `start`.
    pub fn bend(start: Point, control: Point, end: Point) -> Self {
        Self::Curve([between(start, control, 2.0 / 3.0), between(end, control, 2.0 / 3.0), end])
    }

    pub fn end(&self) -> Point {
        let (Self::Start(end) | Self::Line(end) | Self::Curve([.., end])) = *self;
        end
    }

    fn points(&self) -> &[Point] {
        match self {
            Self::Start(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
        }
    }

    pub fn map(self, to: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Start(point) => Self::Start(to(point)),
            Self::Line(point) => Self::Line(to(point)),
            Self::Curve(points) => Self::Curve(points.map(to)),
        }
    }
}

/// The least and the greatest coordinates in a path.
pub(crate) fn extent(path: &[Segment]) -> [Point; 2] {
    let points = path.iter().flat_map(Segment::points).map(|&point| [point; 2]);
    let widen = |[least, most]: [Point; 2], [point, _]: [Point; 2]| {
        [[0, 1].map(|i| least[i].min(point[i])), [0, 1].map(|i| most[i].max(point[i]))]
    };
    points.reduce(widen).unwrap_or_default()
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|i| from[i] + (to[i] - from[i]) * share)
}
