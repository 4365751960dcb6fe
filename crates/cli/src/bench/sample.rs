//! A set of measurements, with the uncertainty of their mean.

#[derive(Default)]
pub(super) struct Sample(pub(super) Vec<f64>);

impl Sample {
    pub(super) fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// The standard error of the mean; 0 for a single measurement.
    pub(super) fn error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        (squares / (count - 1.0).max(1.0) / count).sqrt()
    }
}

#[test]
fn the_error_is_the_deviation_over_the_root_of_the_count() {
    let sample = Sample(vec![1.0, 3.0, 5.0, 7.0]);
    assert_eq!(sample.mean(), 4.0);
    assert!((sample.error() - (20.0f64 / 3.0).sqrt() / 2.0).abs() < 1e-12);
}
