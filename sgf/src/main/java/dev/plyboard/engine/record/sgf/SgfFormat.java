package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Arrow;
import dev.plyboard.engine.record.format.Evidence;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.sgf.SgfGame;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfReader;
import dev.plyboard.sgf.SgfText;
import dev.plyboard.sgf.SgfWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SGF for a game whose cells are points. A subclass says which records are its own, and what their roots mean. */
public abstract class SgfFormat implements RecordFormat<SgfGame> {
    /** The private property for what SGF has no words for. Each value is a statement of the project's own format. */
    public static final String STATEMENTS = "YB";

    /** Until the encoding is known, the grammar cannot tell where a value ends. */
    private static final Pattern CHARSET = Pattern.compile("(?<![A-Z])C[a-z]*+A[a-z]*+\\s*+\\[([^\\]]{1,40})]");

    /**
     * What a root says of the rules.
     *
     * @param choices one if the record or the user names the variant, else the variants to try
     * @param kept properties to carry along as they are, with no values for one that the record lacks
     */
    public record Declared(List<Choice> choices, boolean guessesVariant, Map<String, List<String>> kept) {}

    /** The number in {@code GM}. */
    protected abstract int gameNumber();

    /** The size of a record without {@code SZ}. */
    protected abstract int usualSize();

    /** The size that a game is set to. */
    protected abstract Size sizeOf(Game<?, ?> game);

    /** How much speaks for a record being of this game, if anything does. */
    protected abstract Optional<Evidence> evidenceIn(SgfNode root);

    /** The properties that {@link #settingsIn} takes care of. */
    protected abstract List<String> settingNames();

    /** The settings that a root gives, under those that are settled already, which include the size. */
    protected abstract Declared settingsIn(SgfNode root, Choice settled, Warnings warnings);

    /** The root properties for a game's settings, given those that were kept. What they omit goes to {@code statements}. */
    protected abstract Map<String, List<String>> settingsOf(
            Game<?, ?> game, Map<String, List<String>> kept, Consumer<String> statements);

    /** Whether a root names rules by which a foul loses, so that the game may end on one with no result stated. */
    protected boolean namesRulesWithFouls(SgfNode root) {
        return false;
    }

    /** Lets a game rearrange a tree that is about to be written. */
    protected void beforeWriting(SgfNode root, Game<?, ?> game) {}

    /** The tree to read in place of one that was parsed, which must stay as it is. It undoes {@link #beforeWriting}. */
    protected SgfNode beforeReading(SgfNode root, Game<?, ?> game) {
        return root;
    }

    @Override
    public final String id() {
        return "sgf";
    }

    @Override
    public final OptionalInt recognise(String beginning) {
        return SgfReader.startIn(beginning);
    }

    @Override
    public final Optional<String> declaredEncoding(String game) {
        Matcher declared = CHARSET.matcher(game);
        return declared.find() ? Optional.of(declared.group(1)) : Optional.empty();
    }

    @Override
    public final Optional<SgfGame> parse(RecordInput input) {
        return SgfReader.next(input);
    }

    @Override
    public final List<SignProperty> signs() {
        return SgfNames.SIGNS;
    }

    @Override
    public final String gameOf(SgfGame parsed) {
        return "GM[" + parsed.root().text("GM").orElse("") + "]";
    }

    @Override
    public final List<Transcript<?, ?>> read(SgfGame parsed, Game<?, ?> game, Request request) {
        SgfNode root = parsed.root();
        Optional<Evidence> evidence = evidenceIn(root);
        if (evidence.isEmpty() && !request.singlesOut(game)) {
            return List.of();
        }
        Warnings warnings = new Warnings();
        parsed.oddities().forEach(warnings::add);
        Header header = Header.in(
                root.values(STATEMENTS).stream().map(SgfText::unescape).toList());
        Choice sized = new Choice(Optional.empty(), sizeIn(root));
        Declared reading =
                settingsIn(root, request.choice().over(header.choice().over(sized)), warnings);
        List<Game<?, ?>> games = new ArrayList<>();
        try {
            reading.choices().forEach(choice -> games.add(choice.applyTo(game)));
        } catch (BadInputException e) {
            throw new RecordException("settings", root.line(), "" + e.getMessage());
        }
        Transcript<?, ?> first = NodeReader.read(beforeReading(root, games.get(0)), games.get(0), this, warnings);
        reading.kept().forEach((name, values) -> first.root().property(SgfNames.PREFIX + name, values));
        first.tags().putAll(header.tags());
        parsed.cut().ifPresent(first::stopAt);
        boolean named = root.text("GM").equals(Optional.of(Integer.toString(gameNumber())));
        // Plyboard states the result of a game lost by a foul, so in its own files any other foul is an illegal move.
        if (namesRulesWithFouls(root) && !root.values("AP").contains(SgfNames.APPLICATION)) {
            first.mayEndOnAFoul();
        }
        first.rate(evidence.orElse(Evidence.USUAL), !named, reading.guessesVariant());
        return games.stream()
                .<Transcript<?, ?>>map(one -> first.under(one).refusing(new SgfPoints(sizeOf(one))::faultOf))
                .toList();
    }

    @Override
    public final String write(Transcript<?, ?> transcript, Consumer<String> losses) {
        SgfNode root = new NodeWriter(transcript, this).tree();
        beforeWriting(root, transcript.game());
        return SgfWriter.write(root);
    }

    @Override
    public final List<Arrow> arrowsIn(Notes notes, Game<?, ?> game) {
        return new SgfPoints(sizeOf(game)).arrowsIn(notes);
    }

    /** The option for {@code SZ[9]} or {@code SZ[7:4]}. */
    private Map<String, String> sizeIn(SgfNode root) {
        return root.text("SZ")
                .map(size -> size.replaceAll("\\s", "").replace(':', 'x'))
                .filter(size -> !size.equals(Integer.toString(usualSize())))
                .map(size -> Map.of("size", size))
                .orElse(Map.of());
    }
}
