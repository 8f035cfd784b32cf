//! A Reed-Solomon erasure code: any `k` shards, data or parity, give back the `k` data shards.
//!
//! It uses a Cauchy matrix over GF(256), scaled so that the first parity shard is the XOR of the
//! data. The usual case of one parity shard then needs no multiplication.

/// The most data shards, and also the most parity shards.
pub(super) const MAX_SHARDS: usize = 128;

/// The powers of 2 modulo x^8 + x^4 + x^3 + x^2 + 1, twice over, and their logarithms.
static TABLES: ([u8; 510], [u8; 256]) = {
    let (mut powers, mut logarithms) = ([0; 510], [0; 256]);
    let (mut exponent, mut power) = (0, 1_u8);
    while exponent < 255 {
        (powers[exponent], powers[exponent + 255]) = (power, power);
        logarithms[power as usize] = exponent as u8;
        power = power << 1 ^ if power >= 0x80 { 0x1d } else { 0 };
        exponent += 1;
    }
    (powers, logarithms)
};

fn logarithm(value: u8) -> usize {
    TABLES.1[usize::from(value)].into()
}

fn multiply(a: u8, b: u8) -> u8 {
    if a == 0 || b == 0 { 0 } else { TABLES.0[logarithm(a) + logarithm(b)] }
}

fn reciprocal(value: u8) -> u8 {
    TABLES.0[255 - logarithm(value)]
}

/// What data shard `column` is multiplied by in parity shard `row`.
fn coefficient(row: usize, column: usize) -> u8 {
    let first = (MAX_SHARDS ^ column) as u8;
    multiply(first, reciprocal(first ^ row as u8))
}

/// Adds `factor` times `source` to `target`.
fn add_multiple(target: &mut [u8], source: &[u8], factor: u8) {
    if factor == 1 {
        for (target, source) in target.iter_mut().zip(source) {
            *target ^= source;
        }
        return;
    }
    // Multiplication is linear, so a product is the sum of those of the byte's bits. Unlike a table,
    // that compiles to vector instructions.
    let products: [u8; 8] = std::array::from_fn(|bit| multiply(factor, 1 << bit));
    for (target, &source) in target.iter_mut().zip(source) {
        for (bit, product) in products.into_iter().enumerate() {
            *target ^= if source & 1 << bit != 0 { product } else { 0 };
        }
    }
}

/// Fills `parity`, which must be zeros, with parity shard `row` of `data`.
pub(super) fn encode(data: &[u8], row: usize, parity: &mut [u8]) {
    for (column, shard) in data.chunks(parity.len()).enumerate() {
        add_multiple(parity, shard, coefficient(row, column));
    }
}

/// Restores the `missing` shards of `data`, which must be zeros, from as many parity shards. Each of
/// those comes with its row, and no two rows are the same.
pub(super) fn restore(data: &mut [u8], missing: &[usize], parity: Vec<(usize, Vec<u8>)>) {
    // Each equation is the coefficients of the missing shards, followed by their weighted sum.
    let equation = |(row, mut sum): (usize, Vec<u8>)| {
        encode(data, row, &mut sum);
        missing.iter().map(|&column| coefficient(row, column)).chain(sum).collect()
    };
    let mut equations: Vec<Vec<u8>> = parity.into_iter().map(equation).collect();
    for index in 0..equations.len() {
        // Every square part of a Cauchy matrix is invertible, so no pivot is 0.
        let unscaled = std::mem::take(&mut equations[index]);
        let mut pivot = vec![0; unscaled.len()];
        add_multiple(&mut pivot, &unscaled, reciprocal(unscaled[index]));
        for other in equations.iter_mut().filter(|other| !other.is_empty()) {
            let factor = other[index];
            add_multiple(other, &pivot, factor);
        }
        equations[index] = pivot;
    }
    for (&column, equation) in missing.iter().zip(&equations) {
        let shard = &equation[missing.len()..];
        data[column * shard.len()..][..shard.len()].copy_from_slice(shard);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those of the QR code standard's table for the same field.
    #[test]
    fn the_field_is_the_usual_one() {
        assert_eq!([8, 25, 100, 254].map(|exponent| TABLES.0[exponent]), [29, 3, 17, 142]);
        assert!((1..=255).all(|value| multiply(value, reciprocal(value)) == 1));
        assert!((0..MAX_SHARDS).all(|column| coefficient(0, column) == 1));
    }
}
