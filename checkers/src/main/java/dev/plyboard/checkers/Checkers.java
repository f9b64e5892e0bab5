package dev.plyboard.checkers;

import dev.plyboard.api.Capability;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.View;
import dev.plyboard.checkers.cursor.CheckersCursors;
import dev.plyboard.checkers.exercise.CheckersExercises;
import dev.plyboard.checkers.notation.CheckersNotation;
import dev.plyboard.checkers.notation.PdnFen;
import dev.plyboard.checkers.player.CheckersPlayer;
import dev.plyboard.checkers.protocol.Hub;
import dev.plyboard.checkers.record.Pdn;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.setup.CheckersEditing;
import dev.plyboard.checkers.trace.TracedRules;
import dev.plyboard.checkers.variant.Antidraughts;
import dev.plyboard.checkers.variant.Brazilian;
import dev.plyboard.checkers.variant.Breakthrough;
import dev.plyboard.checkers.variant.Frisian;
import dev.plyboard.checkers.variant.International;
import dev.plyboard.checkers.variant.Italian;
import dev.plyboard.checkers.variant.Pool;
import dev.plyboard.checkers.variant.Race;
import dev.plyboard.checkers.variant.Russian;
import dev.plyboard.checkers.view.CheckersView;
import java.util.List;
import java.util.Map;

/**
 * English checkers. A variant, or a game of your own, extends it and overrides any of the {@link CheckersRules}.
 *
 * <pre>{@code
 * public class FlyingKings extends Checkers {
 *     public boolean kingsFly() { return true; }
 * }
 * }</pre>
 */
public class Checkers extends CheckersRules implements Traceable<CheckersBoard, CheckersMove> {
    private static final List<Variant> FAMILY = List.of(
            Variant.of(
                    "english",
                    "8x8; men capture forward, kings move one square, any capture may be chosen",
                    Checkers.class),
            Variant.of(
                    "international",
                    "10x10; men capture backward too, kings fly, the most pieces must be taken",
                    International.class),
            Variant.of(
                    "russian",
                    "8x8; men capture backward too, kings fly, a man is crowned in mid-capture",
                    Russian.class),
            Variant.of(
                    "brazilian",
                    "8x8; men capture backward too, kings fly, the most pieces must be taken",
                    Brazilian.class),
            Variant.of("pool", "8x8; men capture backward too, kings fly, any capture may be chosen", Pool.class),
            Variant.of(
                    "italian", "8x8; men cannot take kings, and strict priorities choose the capture", Italian.class),
            Variant.of(
                    "race",
                    "For beginners: single jumps, never compulsory; the first man on the far row wins",
                    Race.class),
            Variant.of(
                    "frisian",
                    "10x10; pieces also capture along rows and columns, and the greatest value must be taken",
                    Frisian.class),
            Variant.of("antidraughts", "As international, but a player who cannot move wins", Antidraughts.class),
            Variant.of("breakthrough", "As international, but the first king wins", Breakthrough.class));

    @Override
    public String summary() {
        return "Jump the opposing pieces until the other side cannot move";
    }

    @Override
    protected List<Variant> family() {
        return FAMILY;
    }

    @Override
    public Checkers with(Settings settings) {
        return (Checkers) super.with(settings);
    }

    @Override
    public Rules<CheckersBoard, CheckersMove> rules(Trace trace) {
        return new TracedRules(this, trace);
    }

    @Override
    public Notation<CheckersBoard, CheckersMove> notation() {
        return new CheckersNotation(this);
    }

    @Override
    public View view(CheckersBoard board) {
        return CheckersView.of(board, this);
    }

    @Override
    public Map<String, Art> art() {
        return CheckersView.ART;
    }

    @Override
    public boolean numbersInPairs() {
        return true;
    }

    @Override
    public List<Capability> capabilities() {
        return List.of(
                this,
                new PdnFen(this),
                new CheckersEditing(this),
                new Pdn(),
                new CheckersExercises(),
                Textbook.packedWith(Checkers.class),
                new Hub(this),
                new CheckersCursors(this),
                new CheckersPlayer(this));
    }
}
