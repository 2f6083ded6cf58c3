"""Reads the cases of parts/agreement.ts on standard input, and prints the peers' figures for each."""

import json
import sys

import numpy
import opik_rigor as rigor
from nunchi_drift import metrics as nunchi
from scipy import stats


def report(assertion, *arguments, **options):
    try:
        return assertion(*arguments, **options)
    except rigor.StatisticalAssertionError as error:
        return error.stats


def exact_p(now, before):
    """Over every deal of the ranks, so for small samples only."""
    ranks = stats.rankdata(now + before)
    sides = (ranks[: len(now)], ranks[len(now) :])
    return stats.permutation_test(
        sides, lambda a, b, axis: a.sum(axis), alternative="less", n_resamples=numpy.inf
    ).pvalue


def figures(case):
    k, n, now, before, first, second = (case[name] for name in ("k", "n", "now", "before", "first", "second"))
    rate = report(rigor.assert_pass_rate, (k, n), case["minRate"])
    scores = report(rigor.assert_score_distribution, now, min_mean=0)
    regression = report(rigor.assert_no_regression, now, before)
    binomial = stats.binomtest(k, n, alternative="greater")
    shares = nunchi.to_distribution(first)
    return {
        "opik-rigor: Wilson bound": rate["lower_bound"],
        "opik-rigor: Wilson interval": rate["interval_upper"],
        "opik-rigor: pass rate passes": rate["passed"],
        "opik-rigor: samples needed": rate.get("runs_for_target_power"),
        "opik-rigor: mean": scores["mean"],
        "opik-rigor: tenth percentile": scores["p10"],
        "opik-rigor: standard deviation": scores["stddev"],
        "opik-rigor: U": regression["u_statistic"],
        "opik-rigor: p": None if regression["degenerate"] else regression["p_value"],
        "SciPy: Wilson bound": binomial.proportion_ci(method="wilson").low,
        "SciPy: Clopper-Pearson bound": binomial.proportion_ci(method="exact").low,
        "SciPy: exact p": exact_p(now, before) if len(now + before) <= 15 else None,
        "SciPy: entropy": stats.entropy(list(shares.values()), base=2),
        "nunchi-drift: flip rate": nunchi.flip_rate(first),
        "nunchi-drift: entropy, every action seen": nunchi.normalized_entropy(shares) if len(shares) == 3 else None,
        "nunchi-drift: disagreement": nunchi.disagreement(first, second),
        "nunchi-drift: pass^3": nunchi.pass_k(n, k, 3),
        "nunchi-drift: drift of the tally": nunchi.mean_pairwise_drift(
            [nunchi.to_distribution(pair) for pair in zip(first, second)]
        ),
        "nunchi-drift: permutation p": nunchi.permutation_test_disagreement(first, second, n_perm=9999)
        if case["permute"]
        else None,
    }


print(json.dumps([figures(case) for case in json.load(sys.stdin)], default=float))
