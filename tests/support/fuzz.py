from hypothesis import strategies as st

_awkward = st.sampled_from(["d1", "4", "up", "\0", "\ud800", "", 10**30, -1, "x" * 300])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | _awkward,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)
