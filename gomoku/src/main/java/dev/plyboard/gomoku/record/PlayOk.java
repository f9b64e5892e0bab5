package dev.plyboard.gomoku.record;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.tagged.Dialect;
import dev.plyboard.engine.record.tagged.TagNames;
import dev.plyboard.engine.record.tagged.TaggedGame;
import dev.plyboard.engine.record.tagged.TaggedParser;
import dev.plyboard.engine.tree.GameTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * PlayOK's export, with tags as in PGN. Its tags and its result name seats, which take turns word by word: a stone, the
 * choice of a colour, or {@code --} for no stone. The game is read by colours, with each choice as a comment.
 */
public final class PlayOk implements RecordFormat.ReadOnly<TaggedGame>, Dialect {
    private static final Pattern TAG = Pattern.compile("(?m)^[\\h\\uFEFF]*+\\[\\h*+\\w++\\h*+\"");
    private static final Pattern GAME_TYPE = Pattern.compile("(?i)\\[\\h*+GameType\\h*+\"61\\b");
    private static final Pattern NO_STONE = Pattern.compile("(?i)white|black|--");
    private static final Pattern STONE = Pattern.compile("(?i)\\b[a-z]\\d\\d?\\b");
    private static final Pattern WORD = Pattern.compile("(?i)(?:[a-z]\\d\\d?|white|black|pass|--|1-0|0-1)(?![\\w-])");

    @Override
    public String id() {
        return "playok";
    }

    @Override
    public OptionalInt recognise(String beginning) {
        return isSureOf(beginning) ? RecordFormat.startOf(TAG, beginning) : OptionalInt.empty();
    }

    @Override
    public boolean isSureOf(String beginning) {
        return GAME_TYPE.matcher(beginning).find();
    }

    @Override
    public int moveEnd(ComingText text, int start) {
        return text.end(WORD, start);
    }

    @Override
    public Optional<String> firstIn(String text) {
        return STONE.matcher(text).results().map(MatchResult::group).findFirst();
    }

    @Override
    public boolean isMeantAsMove(String word, boolean afterNumber) {
        return afterNumber || word.matches(".*\\p{L}\\d.*");
    }

    @Override
    public Optional<TaggedGame> parse(RecordInput input) {
        return TaggedParser.parse(input, this);
    }

    @Override
    public String gameOf(TaggedGame parsed) {
        return "GameType " + parsed.tag("GameType").orElse("");
    }

    @Override
    public List<Transcript<?, ?>> read(TaggedGame parsed, Game<?, ?> game, Request request) {
        String[] type = parsed.tag("GameType").orElse("61").split("\\s*,\\s*", -1);
        if (!type[0].equals("61")) {
            return List.of();
        }
        Choice usual = new Choice(Optional.of("standard"), type.length > 1 ? Map.of("size", type[1]) : Map.of());
        Transcript<?, ?> transcript =
                new Transcript<>(request.choice().over(usual).applyTo(game), parsed.root(), parsed.warnings());
        boolean swapped = keepStones(parsed.root());
        Map<String, String> tags = transcript.tags();
        TagNames.read(parsed.tags(), "black", tags);
        tags.values().removeIf(value -> value.matches("[-?]?"));
        if (swapped) {
            String first = tags.get("black");
            tags.compute("black", (key, old) -> tags.get("white"));
            tags.compute("white", (key, old) -> first);
        }
        tags.computeIfPresent(GameTree.RESULT, (key, result) -> switch (result) {
            case "1-0" -> swapped ? "W+" : "B+";
            case "0-1" -> swapped ? "B+" : "W+";
            case "1/2-1/2" -> "0";
            default -> result;
        });
        parsed.fault().ifPresent(transcript::stopAt);
        return List.of(transcript);
    }

    /** Takes the words that are no stones out of the main line, and says whether the first seat ends up with White. */
    private static boolean keepStones(Entry root) {
        boolean swapped = false;
        int seat = 0;
        int stones = 0;
        Entry last = root;
        while (!last.children().isEmpty()) {
            Entry next = last.children().get(0);
            String word = next.action() instanceof Action.Play play ? play.text() : "";
            if (NO_STONE.matcher(word).matches()) {
                last.children().remove(0);
                last.children().addAll(0, next.children());
                if (!word.equals("--")) {
                    swapped = (seat == 0) == word.equalsIgnoreCase("white");
                    last.comment("The " + (seat == 0 ? "first" : "second") + " player takes " + word + ".");
                }
                next.notes().comment().lines().forEach(last::comment);
            } else {
                swapped = seat != stones++ % 2;
                last = next;
            }
            seat = 1 - seat;
        }
        return swapped;
    }
}
