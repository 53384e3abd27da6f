//! A typical value, which a few wild ones do not move.

/// The value that `percent` of them lie below, or 0 if there are none.
pub fn percentile(values: impl Iterator<Item = f32>, percent: usize) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    *values
        .select_nth_unstable_by(last * percent / 100, f32::total_cmp)
        .1
}
