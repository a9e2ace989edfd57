"""What the generator knows about the program that it is writing.

A type is its name in Java. Every program ends, because a loop has a counter that only moves towards
its bound, and a method calls only those of a lower level.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

T = TypeVar("T")

INTEGRAL = ["byte", "short", "char", "int", "long"]
NUMERIC = INTEGRAL + ["float", "double"]
PRIMITIVE = NUMERIC + ["boolean"]

# How many calls one run of a method of each level may lead to.
CALLS_AT_LEVEL = [0, 10, 50, 400]
CONSTRUCTOR_LEVEL = 1
TOP_LEVEL = 3


def is_array(kind: str) -> bool:
    return kind.endswith("[]")


def element_of(kind: str) -> str:
    return kind[:-2]


@dataclass
class Variable:
    name: str
    kind: str
    owner: str = ""  # a field's class
    is_static: bool = False
    is_private: bool = False
    is_final: bool = False
    is_counter: bool = False  # a loop's, which its body must not set
    may_grow: bool = False  # a counter to which the body may add


@dataclass
class Method:
    name: str
    owner: str
    result: str
    parameters: list[str]
    level: int
    is_static: bool = False
    is_private: bool = False
    is_recursive: bool = False  # its first argument says how deep it may go


class World:
    """One program's classes and members, and its source of chance."""

    def __init__(self, seed: int):
        self.random = random.Random(seed)
        self.supers: dict[str, list[str]] = {}
        self.concrete: list[str] = []
        self.kinds: list[str] = []  # repeated, as often as each should be picked
        self.fields: list[Variable] = []
        self.methods: list[Method] = []
        self.risk = self.pick([0.01, 0.03, 0.08])  # of a null, a wild index or a zero divisor
        self.leanings: dict[str, int] = {}
        self.known_subtypes: dict[str, list[str]] = {}
        self.count = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def between(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def pick(self, choices: Sequence[T]) -> T:
        return self.random.choice(choices)

    def some(self, choices: Sequence[T], low: int, high: int) -> list[T]:
        """A few of the choices, in their order."""
        count = min(len(choices), self.between(low, high))
        return [choices[i] for i in sorted(self.random.sample(range(len(choices)), count))]

    def pick_rule(self, rules: Sequence[tuple[int, Callable[..., T]]]) -> Callable[..., T]:
        """Each program favours some rules and shuns others, which makes rare mixtures common."""
        for _, rule in rules:
            if rule.__name__ not in self.leanings:
                self.leanings[rule.__name__] = self.pick([1, 6, 6, 6, 20])
        weights = [weight * self.leanings[rule.__name__] for weight, rule in rules]
        return self.random.choices([rule for _, rule in rules], weights)[0]

    def fresh(self, prefix: str) -> str:
        self.count += 1
        return f"{prefix}{self.count}"

    def is_subtype(self, kind: str, of: str) -> bool:
        if kind == of or kind in PRIMITIVE or of in PRIMITIVE:
            return kind == of
        if is_array(kind) and is_array(of):
            return self.is_subtype(element_of(kind), element_of(of))
        return of == "Object" or any(self.is_subtype(s, of) for s in self.supers.get(kind, []))

    def references(self) -> list[str]:
        return [kind for kind in self.kinds if kind not in PRIMITIVE]

    def subtypes(self, of: str) -> list[str]:
        if of not in self.known_subtypes:
            self.known_subtypes[of] = [k for k in self.references() if self.is_subtype(k, of)]
        return self.known_subtypes[of]

    def supertypes(self, of: str) -> list[str]:
        return [kind for kind in self.references() if self.is_subtype(of, kind)]


@dataclass
class Allowance:
    """What is left to one method's body, which all its scopes share."""

    calls: int
    statements: int


@dataclass
class Scope:
    """What code may use at one place."""

    world: World
    owner: str  # the outermost class
    has_this: bool
    level: int
    allowance: Allowance
    result: str | None = None  # None where `return` is not allowed
    is_nested: bool = False  # in an inner class
    variables: list[Variable] = field(default_factory=list)
    exits: list[str] = field(default_factory=list)  # as "break" or "continue outer"
    repeats: int = 1  # how often the enclosing loops may run this

    def inside(self, *variables: Variable, exits: Sequence[str] = (), repeats: int = 1) -> "Scope":
        return replace(self, variables=self.variables + list(variables),
                       exits=self.exits + list(exits), repeats=self.repeats * repeats)

    def can_see(self, member: Variable | Method) -> bool:
        return not member.is_private or member.owner == self.owner

    def afford(self, level: int, times: int = 1) -> bool:
        """Whether a method of that level may be called here. If so, the call is paid for."""
        cost = (1 + CALLS_AT_LEVEL[level]) * self.repeats * times
        if level >= self.level or cost > self.allowance.calls:
            return False
        self.allowance.calls -= cost
        return True
