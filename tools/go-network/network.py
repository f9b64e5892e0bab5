"""The move predictor, and the file of its weights. The Java class PolicyNetwork computes the same."""

import struct
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import relu

PLANES = 12
WHOLE_BOARD_PLANES = 4
HEADER = struct.Struct("<8sii")
MAGIC = b"PLYNET1\n"


def pooled(x: Tensor) -> Tensor:
    """Each channel's mean, that mean scaled by the board's size, and its maximum."""
    mean, side = x.mean((2, 3)), (x.shape[2] * x.shape[3]) ** 0.5
    return torch.cat([mean, mean * ((side - 14) / 10), x.amax((2, 3))], 1)


class Block(nn.Module):
    """Two convolutions, added to their input. With no normalisation, they run on a board of any size."""

    def __init__(self, channels: int, pools: bool):
        super().__init__()
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=1, bias=False)
        self.pool = nn.Linear(3 * channels, channels, bias=False) if pools else None
        nn.init.zeros_(self.second.weight)

    def forward(self, x: Tensor) -> Tensor:
        active = relu(x)
        y = self.first(active)
        if self.pool is not None:
            y = y + self.pool(pooled(active))[:, :, None, None]
        return x + self.second(relu(y))


class Network(nn.Module):
    """Every third block, and the head, also look at the board as a whole."""

    def __init__(self, blocks: int, channels: int):
        super().__init__()
        self.shape = (blocks, channels)
        half = channels // 2
        self.stem = nn.Conv2d(PLANES + WHOLE_BOARD_PLANES, channels, 3, padding=1)
        self.blocks = nn.Sequential(*[Block(channels, i % 3 == 2) for i in range(blocks)])
        self.head = nn.Conv2d(channels, 2 * half, 1)
        self.policy_pool = nn.Linear(3 * half, half, bias=False)
        self.policy = nn.Linear(half, 1, bias=False)

    def forward(self, bits: Tensor, komi: Tensor) -> Tensor:
        """A logit for each point, from planes as bits (batch, rows, columns) and the komi of the side to move."""
        batch, rows, columns = bits.shape
        planes = (bits[..., None] >> torch.arange(PLANES, device=bits.device, dtype=bits.dtype)) & 1
        size = torch.full_like(komi, ((rows * columns) ** 0.5 - 14) / 10)
        facts = torch.stack([komi / 20, komi.clamp(-10, 10) / 10, torch.zeros_like(komi), size], 1)
        inputs = torch.cat([planes.float(), facts[:, None, None].expand(batch, rows, columns, -1)], 3)
        local, whole = self.head(relu(self.blocks(self.stem(inputs.permute(0, 3, 1, 2))))).chunk(2, 1)
        local = relu(local + self.policy_pool(pooled(relu(whole)))[:, :, None, None])
        return self.policy(local.permute(0, 2, 3, 1)).flatten(1)

    def save(self, file: Path) -> None:
        """The header, then every parameter in the order of its declaration, as little-endian floats."""
        numbers = torch.cat([parameter.detach().cpu().flatten() for parameter in self.parameters()])
        unfinished = file.with_name(file.name + ".new")
        unfinished.write_bytes(HEADER.pack(MAGIC, *self.shape) + numbers.numpy().astype("<f4").tobytes())
        unfinished.replace(file)

    @staticmethod
    def load(file: Path) -> "Network":
        data = file.read_bytes()
        magic, blocks, channels = HEADER.unpack_from(data)
        if magic != MAGIC:
            raise SystemExit(f"{file} holds no weights of this network")
        network = Network(blocks, channels)
        numbers = torch.from_numpy(np.frombuffer(data, "<f4", offset=HEADER.size).copy())
        torch.nn.utils.vector_to_parameters(numbers, network.parameters())
        return network
