package dev.plyboard.engine.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.own.IllegalLines;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.ClaimedResult;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a transcript into a game tree. A line that breaks a rule stops there, and the rest of it is kept unplayed. */
final class Replayer<B extends Board, M extends Move> {
    private record Visit<B extends Board, M extends Move>(Entry entry, Node<B, M> node, boolean mainLine) {}

    private final Transcript<B, M> transcript;
    private final Game<B, M> game;
    private final boolean strict;
    private final boolean whole;
    private final Warnings warnings = new Warnings();
    private final Deque<Visit<B, M>> pending = new ArrayDeque<>();

    private @Nullable Node<B, M> end;
    private @Nullable Node<B, M> current;
    private Optional<Fault> fault = Optional.empty();
    private boolean leftVariations;

    /** Plays a transcript: all of it, or only the main line, which is enough to compare one reading with another. */
    Replayer(Transcript<B, M> transcript, boolean strict, boolean whole, Runnable afterStep) {
        this.transcript = transcript;
        this.strict = strict;
        this.whole = whole;
        game = transcript.game();
        start();
        while (!pending.isEmpty()) {
            visit(pending.pop());
            afterStep.run();
        }
        // A bad move comes before the place where the text could be read no further.
        fault = fault.or(transcript::fault);
        if (end != null && fault.isEmpty()) {
            end.setClaim(ClaimedResult.of(end.tree()));
        }
    }

    Transcript<B, M> transcript() {
        return transcript;
    }

    /** The result, with the warnings of guessing the game, of reading the text, and of playing it. */
    Reading reading(String source, int index, String format, Optional<String> guess) {
        List<String> all = new ArrayList<>(guess.stream().toList());
        all.addAll(transcript.warnings().toList());
        all.addAll(warnings.toList());
        Optional<Replay<?, ?>> replay =
                Optional.ofNullable(end).map(last -> new Replay<>(last.tree(), last, current == null ? last : current));
        return new Reading(source, "", index, format, replay, all, fault);
    }

    /** Whether a replay of the main line alone has left anything out. */
    boolean leftVariations() {
        return leftVariations;
    }

    /** How well the rules fit: the more moves that they allow, the higher. */
    int reach() {
        return end == null ? -1 : end.ply();
    }

    /** Whether the board shows the winner that the record states. */
    boolean confirmsResult() {
        return end != null
                && end.outcome()
                        .flatMap(Outcome::winner)
                        .filter(transcript::statesWinOf)
                        .isPresent();
    }

    /** It is equal for two replays that end alike. */
    List<Object> summary() {
        return end == null
                ? List.of()
                : List.of(
                        PositionText.write(end),
                        end.outcome().isPresent(),
                        end.outcome().flatMap(Outcome::winner));
    }

    private void start() {
        Entry root = transcript.root();
        String viewer = transcript.tags().get(GameTree.SEEN_BY);
        if (viewer != null && Hidden.in(game).isPresent()) {
            fault = Optional.of(
                    Fault.unreadable(
                            "secret",
                            0,
                            "this record holds only what " + PlainText.excerpt(viewer)
                                    + " has seen, and a game cannot be replayed without its secrets; save it again once it is over"));
            return;
        }
        try {
            GameTree<B, M> tree = root.action() instanceof SetUp setUp
                    ? new GameTree<>(game, setUp.applyTo(game, game.rules().start()))
                    : new GameTree<>(game);
            tree.tags().putAll(transcript.tags());
            pending.push(new Visit<>(root, tree.root(), true));
        } catch (BadInputException e) {
            fault = Optional.of(Fault.unreadable("set-up", root.line(), "" + e.getMessage()));
        }
    }

    private void visit(Visit<B, M> visit) {
        Node<B, M> node = visit.node();
        end = visit.mainLine() ? node : end;
        current = visit.entry().isCurrent() ? node : current;
        List<Entry> children = visit.entry().children();
        List<Integer> refused = new ArrayList<>(0);
        leftVariations |= !whole && children.size() > 1;
        for (int i = 0; i < (whole ? children.size() : Math.min(1, children.size())); i++) {
            boolean mainLine = visit.mainLine() && i == 0;
            try {
                pending.push(new Visit<>(children.get(i), take(node, children.get(i), mainLine), mainLine));
            } catch (RecordException refusal) {
                refused.add(i);
                if (mainLine) {
                    fault = Optional.of(refusal.fault());
                } else {
                    warnings.add("a variation is kept but not played from "
                            + refusal.fault().describe() + " ("
                            + refusal.fault().rule() + ")");
                }
            }
        }
        leftVariations |= !whole && !refused.isEmpty();
        node.setNotes(
                whole
                        ? IllegalLines.keep(visit.entry(), refused, game)
                        : visit.entry().notes());
    }

    @SuppressWarnings("unchecked") // An event holds no move.
    private Node<B, M> take(Node<B, M> node, Entry entry, boolean mainLine) {
        try {
            if (entry.action() instanceof Action.Event event) {
                return after((Step<M>) event.step(), node, entry);
            } else if (entry.action() instanceof SetUp setUp) {
                return node.setUp(setUp.applyTo(game, node.board()));
            }
            Action.Play play = (Action.Play) entry.action();
            return new MoveReplayer<>(transcript, node, entry, play, mainLine, strict && mainLine, warnings).next();
        } catch (RecordException refusal) {
            throw refusal;
        } catch (BrokenRulesException e) {
            throw new RecordException("plugin", entry.line(), "" + e.getMessage());
        } catch (BadInputException e) {
            throw new RecordException("set-up", entry.line(), "" + e.getMessage());
        } catch (RuntimeException | StackOverflowError e) {
            String message = "the rules of " + game.id() + " failed after move " + node.ply() + ": " + e;
            throw new RecordException("plugin", entry.line(), message);
        }
    }

    /** Each entry gets a node of its own, though its sibling be the same event, since their notes may differ. */
    private Node<B, M> after(Step<M> event, Node<B, M> node, Entry entry) {
        if (!(event instanceof Step.Remark) && !node.awaitsAgreement()) {
            node.outcome().filter(outcome -> !outcome.onClaim()).ifPresent(outcome -> {
                String message = "the game is over. " + new Narrator<>(game).announce(outcome);
                throw new RecordException(Fault.illegal(Violation.GAME_OVER, entry.line(), message));
            });
        }
        int siblings = node.children().size();
        Node<B, M> next = node.after(event);
        return node.children().size() > siblings ? next : node.addUnchecked(event, next.board());
    }
}
