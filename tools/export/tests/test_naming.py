import unittest

from prefold_export.naming import find_in_checkpoint, find_renamed


def always(name: str) -> bool:
    return True


class NamingTest(unittest.TestCase):
    def test_the_exact_name_wins_over_a_prefixed_one(self) -> None:
        self.assertEqual(find_in_checkpoint(["w"], {"bert.w", "w"}, always, "bert"), "w")

    def test_the_base_prefix_is_dropped_or_added(self) -> None:
        self.assertEqual(find_in_checkpoint(["bert.w"], {"w"}, always, "bert"), "w")
        self.assertEqual(find_in_checkpoint(["w"], {"bert.w"}, always, "bert"), "bert.w")

    def test_no_other_prefix_is(self) -> None:
        self.assertIsNone(find_in_checkpoint(["head.w"], {"w"}, always, "bert"))
        self.assertIsNone(find_in_checkpoint(["bertw"], {"w"}, always, "bert"))

    def test_a_tied_weight_is_found_under_any_alias(self) -> None:
        aliases = ["lm_head.weight", "transformer.wte.weight"]
        found = find_in_checkpoint(aliases, {"wte.weight"}, always, "transformer")
        self.assertEqual(found, "wte.weight")

    def test_a_name_with_another_value_is_passed_over(self) -> None:
        self.assertEqual(find_in_checkpoint(["a", "b"], {"a", "b"}, "b".__eq__), "b")

    def test_a_renamed_tensor_must_be_the_only_match(self) -> None:
        self.assertEqual(find_renamed({"gamma", "beta"}, "gamma".__eq__), "gamma")
        self.assertIsNone(find_renamed({"gamma", "beta"}, always))
        self.assertIsNone(find_renamed(set(), always))
