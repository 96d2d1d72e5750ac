//! A sort without recursion, which the one in `core` is not.

pub fn heapsort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let sift_down = |heap: &mut [T], mut parent: usize| {
        loop {
            let children = 2 * parent + 1..heap.len().min(2 * parent + 3);
            match children.max_by_key(|&child| key(&heap[child])) {
                Some(child) if key(&heap[child]) > key(&heap[parent]) => {
                    heap.swap(parent, child);
                    parent = child;
                }
                _ => break,
            }
        }
    };
    for parent in (0..items.len() / 2).rev() {
        sift_down(items, parent);
    }
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sift_down(&mut items[..last], 0);
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn agrees_with_the_standard_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_unstable();
            super::heapsort_by_key(&mut items, |&item| item);
            prop_assert_eq!(items, expected);
        }
    }
}
