import numpy as np
import torch

from adjudicator.files.bundled import bundled
from adjudicator.language.encoder import unit
from adjudicator.language.pretrained import PAIRS, SMALL
from adjudicator.language.reading.embedded.networks import networks
from adjudicator.language.transformer import Transformer
from evals.training.encoders import Adapted
from evals.training.fitting import RECIPES, train


def test_training_writes_weights_of_the_shipped_shape(tmp_path):
    train("letters", tmp_path, passes=0.05)
    with np.load(tmp_path / "letters.npz") as ours, np.load(bundled("rules", "reader", "letters.npz")) as shipped:
        assert {name: ours[name].shape for name in ours} == {name: shipped[name].shape for name in shipped}


@torch.no_grad()
def test_the_served_encoder_agrees_with_the_trained_one():
    words, trained = ["i", "threaten", "the", "coachman"], Adapted(SMALL, RECIPES["small"].rank)
    served = unit(networks().reader.read(words).states)
    untuned = unit(trained([words], [()])[0].numpy())
    with np.load(bundled("rules", "reader", "small.npz")) as shipped:
        for name, adapter in trained.adapters.items():
            adapter.copy_(torch.from_numpy(shipped[name]))
    tuned = unit(trained([words], [()])[0].numpy())
    assert (served * tuned).sum(-1).min() > 0.97 > (served * untuned).sum(-1).max()


@torch.no_grad()
def test_a_pair_is_served_as_it_is_trained():
    first, second = ["offer", "money"], ["i", "slip", "her", "a", "coin"]
    trained = unit(Adapted(PAIRS, 1).of_pairs([(first, second)])[0].numpy())
    assert unit(Transformer(PAIRS).of_pair(first, second)) @ trained > 0.97
