package dev.plyboard.go;

import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Option;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.api.view.View;
import dev.plyboard.go.cursor.GoCursors;
import dev.plyboard.go.cursor.GoRandomPlay;
import dev.plyboard.go.exercise.GoExercises;
import dev.plyboard.go.notation.GoNotation;
import dev.plyboard.go.notation.GoPositions;
import dev.plyboard.go.player.GoPlayer;
import dev.plyboard.go.protocol.Gtp;
import dev.plyboard.go.record.Gib;
import dev.plyboard.go.record.GoSgf;
import dev.plyboard.go.record.Ngf;
import dev.plyboard.go.record.Ugf;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoOptions;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Terms;
import dev.plyboard.go.scoring.GoScoring;
import dev.plyboard.go.setup.GoEditing;
import dev.plyboard.go.trace.GoTracing;
import dev.plyboard.go.variant.Aga;
import dev.plyboard.go.variant.Capture;
import dev.plyboard.go.variant.Japanese;
import dev.plyboard.go.variant.NewZealand;
import dev.plyboard.go.variant.TrompTaylor;
import dev.plyboard.go.view.GoView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Go under the Chinese rules. Each variant extends this class and overrides what differs in {@link GoRules}, and so may
 * a plugin.
 *
 * <pre>{@code
 * public class EvenGo extends Go {
 *     protected double komi() { return 0; }
 * }
 * }</pre>
 */
public class Go extends GoRules {
    private static final List<Variant> FAMILY = List.of(
            Variant.of("chinese", "Area counting, positional superko, komi 7.5", Go.class),
            Variant.of("japanese", "Territory counting with none in seki, simple ko, komi 6.5", Japanese.class),
            Variant.of("aga", "American rules: area counting, situational superko, komi 7.5", Aga.class),
            Variant.of("new-zealand", "Area counting, situational superko, suicide allowed, komi 7", NewZealand.class),
            Variant.of(
                    "tromp-taylor",
                    "Area counting with no dead stones, positional superko, suicide allowed, komi 7.5",
                    TrompTaylor.class),
            Variant.of("capture", "The first to capture wins; simple ko", Capture.class));

    /** Made when first asked for, since the rules that they come from may read a subclass's fields. */
    private @Nullable Terms terms;

    @SuppressWarnings("ThreadLocalUsage") // What is remembered is right for this game's settings only.
    private ThreadLocal<ListedMoves> listed = ThreadLocal.withInitial(ListedMoves::new);

    @Override
    public String summary() {
        return "Surround more of the board than your opponent, and capture the stones that you cut off";
    }

    @Override
    protected List<Variant> family() {
        return FAMILY;
    }

    /** A new game has one variant, and so the options of that one. */
    @Override
    public List<Option<?>> options() {
        return variants().size() > 1
                ? GoOptions.ALL
                : GoOptions.ALL.stream()
                        .filter(option -> option.appliesTo(settings().variant()))
                        .<Option<?>>map(Option::onlyIn)
                        .toList();
    }

    @Override
    public final Terms terms() {
        Terms known = terms;
        if (known == null) {
            known = GoOptions.termsOf(this);
            terms = known;
        }
        return known;
    }

    @Override
    public Go with(Settings chosen) {
        Go game = (Go) super.with(chosen);
        // A clone has the terms and lists of this game.
        game.terms = GoOptions.termsOf(game);
        game.listed = ThreadLocal.withInitial(ListedMoves::new);
        return game;
    }

    @Override
    public List<Move> legalMoves(GoBoard board) {
        return changesARule()
                ? listed.get().list(board, () -> super.legalMoves(board), () -> usualMoves(board))
                : super.legalMoves(board);
    }

    private List<Move> usualMoves(GoBoard board) {
        return board.candidates().stream()
                .filter(move -> super.check(board, move).isEmpty())
                .toList();
    }

    @Override
    public Notation<GoBoard, Move> notation() {
        return new GoNotation();
    }

    @Override
    public View view(GoBoard board) {
        return GoView.inPlay(board, terms());
    }

    @Override
    public List<Capability> capabilities() {
        boolean playsAsGo = !overrides("play");
        List<Capability> offered = new ArrayList<>(super.capabilities());
        offered.addAll(List.of(
                new GoPositions(this, playsAsGo),
                new GoEditing(this),
                GoOptions.changedDefaults(this),
                new GoSgf(),
                new Gib(),
                new Ngf(),
                new Ugf(),
                Textbook.packedWith(Go.class),
                new Gtp(this),
                new GoScoring(this, overrides("legalMoves")),
                new GoExercises(),
                new GoCursors(this),
                new GoRandomPlay(this),
                new GoPlayer(this)));
        if (playsAsGo) {
            offered.add(new GoTracing(this));
        }
        return offered;
    }
}
