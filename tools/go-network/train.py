"""Teaches the network to name the move that was played, from positions that the Java class GoPositionWriter wrote."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from network import Network

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
SIDE = 19
POINTS = SIDE * SIDE
LAST_MOVES = 0x380
HELD_OUT = 4096


class Positions:
    """Rows of 16-bit numbers: the planes of each point, the point played, and twice the mover's komi."""

    def __init__(self, rows: Tensor):
        self.rows = rows.to(DEVICE)
        grid = torch.arange(POINTS, device=DEVICE).view(SIDE, SIDE)
        self.turns = torch.stack([turned.rot90(k).flatten() for turned in (grid, grid.T) for k in range(4)])

    def batch(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Random positions, each in a random symmetry. Some forget their last moves, as one that was set up has."""
        rows = self.rows[torch.randint(len(self.rows), (count,), device=DEVICE)]
        turn = self.turns[torch.randint(8, (count,), device=DEVICE)]
        planes = rows[:, :POINTS].gather(1, turn)
        planes = torch.where(torch.rand(count, 1, device=DEVICE) < 0.05, planes & ~LAST_MOVES, planes)
        played = (turn == rows[:, POINTS, None]).int().argmax(1)
        return planes.view(-1, SIDE, SIDE), rows[:, POINTS + 1] / 2, played

    @torch.no_grad()
    def accuracy(self, network: Network) -> float:
        right = 0
        for rows in self.rows.split(256):
            logits = network(rows[:, :POINTS].reshape(-1, SIDE, SIDE), rows[:, POINTS + 1] / 2)
            right += int((logits.argmax(1) == rows[:, POINTS]).sum())
        return right / len(self.rows)


class Optimiser:
    """Muon, which orthogonalises each step, for the blocks' convolutions, and AdamW for the rest."""

    def __init__(self, network: Network):
        self.network = network
        self.kernels = [conv.weight for block in network.blocks for conv in (block.first, block.second)]
        rest = [one for one in network.parameters() if all(one is not kernel for kernel in self.kernels)]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.01)
        self.momentum = torch.zeros_like(torch.stack(self.kernels).flatten(2))

    @torch.no_grad()
    def step(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
        gradient = torch.stack([kernel.grad for kernel in self.kernels]).flatten(2)
        x = gradient.lerp(self.momentum.lerp_(gradient, 0.05), 0.95)
        x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)
        for _ in range(5):
            square = x @ x.mT
            x = 3.4445 * x + (2.0315 * square @ square - 4.775 * square) @ x
        for kernel, step in zip(self.kernels, x):
            kernel.mul_(1 - 0.1 * rate).sub_(step.view(kernel.shape), alpha=rate * 0.2 * step.shape[1] ** 0.5)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.network.zero_grad()


@torch.no_grad()
def write_answers(network: Network, row: Tensor, file: Path) -> None:
    """For the test of the Java side: a position and a corner of it, each as its shape and komi, planes, and logits."""
    lines = []
    for planes in (row[:POINTS].view(SIDE, SIDE), row[:POINTS].view(SIDE, SIDE)[:7, :11]):
        komi = row[POINTS + 1] / 2
        logits = network(planes[None], komi[None])[0]
        lines.append(f"{planes.shape[1]} {planes.shape[0]} {float(komi)}")
        lines.append(" ".join(str(bits) for bits in planes.flatten().tolist()))
        lines.append(" ".join(f"{logit:.4f}" for logit in logits.tolist()))
    file.write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("minutes", type=float)
    parser.add_argument("weights", type=Path, help="trained further if it exists, and replaced as the run goes")
    parser.add_argument("--blocks", type=int, default=6)
    parser.add_argument("--channels", type=int, default=32)
    parser.add_argument("--rate", type=float, default=2e-3, help="the learning rate, which falls to 0 by the end")
    parser.add_argument("--bfloat16", action="store_true", help="nearly twice as fast, where the hardware has it")
    parser.add_argument("--answers", type=Path, help="where to write the network's answers for the Java test")
    options = parser.parse_args()

    rows = torch.from_numpy(np.fromfile(options.positions, "<i2").reshape(-1, POINTS + 2))
    if len(rows) < 4 * HELD_OUT:
        raise SystemExit(f"{len(rows)} positions are too few to learn from")
    # The positions come game by game, so all but one of the games that are held out are held out whole.
    held_out, positions = Positions(rows[: 2 * HELD_OUT : 2]), Positions(rows[2 * HELD_OUT :])
    network = Network.load(options.weights) if options.weights.exists() else Network(options.blocks, options.channels)
    optimiser = Optimiser(network.to(DEVICE))
    batch = 1024 if DEVICE.type == "cuda" else 64

    def report(steps: int) -> None:
        accuracy = held_out.accuracy(network)
        print(f"{steps * batch:,} positions learned from; {accuracy:.1%} of held-out moves named", flush=True)
        network.save(options.weights)

    report(0)
    began = reported = time.monotonic()
    steps = 0
    while (done := (time.monotonic() - began) / max(1e-9, 60 * options.minutes)) < 1:
        planes, komi, played = positions.batch(batch)
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=options.bfloat16):
            logits = network(planes, komi)
        cross_entropy(logits.float(), played).backward()
        steps += 1
        optimiser.step(options.rate * min(1, steps / 200, 2 * (1 - done)))
        if time.monotonic() - reported > 300:
            report(steps)
            reported = time.monotonic()
    report(steps)
    if options.answers:
        write_answers(network, held_out.rows[50], options.answers)


if __name__ == "__main__":
    main()
