package dev.plyboard.gomoku;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Option;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.capability.Traceable;
import dev.plyboard.api.view.View;
import dev.plyboard.gomoku.cursor.GomokuCursors;
import dev.plyboard.gomoku.exercise.GomokuExercises;
import dev.plyboard.gomoku.notation.GomokuNotation;
import dev.plyboard.gomoku.notation.GomokuPositions;
import dev.plyboard.gomoku.player.GomokuPlayer;
import dev.plyboard.gomoku.protocol.Gomocup;
import dev.plyboard.gomoku.record.GomokuSgf;
import dev.plyboard.gomoku.record.PastedMoves;
import dev.plyboard.gomoku.record.PlayOk;
import dev.plyboard.gomoku.record.Psq;
import dev.plyboard.gomoku.record.Rif;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.OfferedStone;
import dev.plyboard.gomoku.rules.Replacement;
import dev.plyboard.gomoku.setup.GomokuEditing;
import dev.plyboard.gomoku.setup.GomokuOptions;
import dev.plyboard.gomoku.trace.TracedRules;
import dev.plyboard.gomoku.variant.Caro;
import dev.plyboard.gomoku.variant.Renju;
import dev.plyboard.gomoku.variant.Replace;
import dev.plyboard.gomoku.variant.Standard;
import dev.plyboard.gomoku.view.ClassicTheme;
import dev.plyboard.gomoku.view.GomokuView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The plugin: freestyle Gomoku, its variants and options, and all that it offers beyond its rules. A game that builds
 * on Gomoku extends this class or a variant's, and overrides what differs in {@link GomokuRules}.
 */
public class Gomoku extends GomokuRules implements Traceable<GomokuBoard, Move> {
    private static final List<Variant> FAMILY = List.of(
            Variant.of("freestyle", "Five or more in a row wins", Gomoku.class),
            Variant.of("standard", "Exactly five in a row wins; six or more do not", Standard.class),
            Variant.of(
                    "renju",
                    "Black needs exactly five and may not play a foul; White wins with five or more",
                    Renju.class),
            Variant.of("caro", "Exactly five in a row wins, unless opposing stones block both its ends", Caro.class),
            Variant.of(
                    "replace",
                    "A race to use up one's stones; five in a row earns the replacement of an opposing stone",
                    Replace.class));

    public Gomoku() {
        super(GomokuOptions::termsOf);
    }

    @Override
    public String summary() {
        return "Take turns to place a stone; five in a row wins";
    }

    @Override
    protected List<Variant> family() {
        return FAMILY;
    }

    @Override
    public List<Option<?>> options() {
        return GomokuOptions.ALL;
    }

    @Override
    public Gomoku with(Settings chosen) {
        if (variants().stream().noneMatch(variant -> variant.id().equals(chosen.variant()))) {
            throw new BadInputException(id() + " has no variant '" + chosen.variant() + "'");
        }
        return (Gomoku) super.with(chosen);
    }

    @Override
    protected List<Move> conceivableMoves(GomokuBoard board) {
        Stream<Move> onPoints = board.grid().points().stream()
                .flatMap(point -> Stream.of(point, new Replacement(point), new OfferedStone(point)));
        return Stream.concat(onPoints, GomokuNotation.NAMED_MOVES.stream()).toList();
    }

    @Override
    public Rules<GomokuBoard, Move> rules(Trace trace) {
        return new TracedRules(this, trace);
    }

    @Override
    public Notation<GomokuBoard, Move> notation() {
        return new GomokuNotation();
    }

    @Override
    public View view(GomokuBoard board) {
        return GomokuView.of(board, this);
    }

    @Override
    public List<Capability> capabilities() {
        List<Capability> offered = new ArrayList<>(List.of(
                this,
                new GomokuPositions(this),
                new GomokuEditing(this),
                new GomokuSgf(),
                new Psq(),
                new PastedMoves(),
                new Rif(),
                new PlayOk(),
                new GomokuExercises(),
                Textbook.packedWith(Gomoku.class),
                new GomokuCursors(this),
                new ClassicTheme(this)));
        GomokuPlayer.of(this).ifPresent(offered::add);
        if (Gomocup.fits(settings())) {
            offered.add(new Gomocup(this));
        }
        return offered;
    }
}
