package dev.plyboard.checkers.record;

import dev.plyboard.api.Side;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.notation.PdnFen;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.record.tagged.TaggedGame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who starts in a record, and which way round its board lies: what {@code GameType} says after its number. */
record BoardConvention(Side first, Orientation orientation) {
    private static final Pattern DETAILS =
            Pattern.compile("\\d+,([WB])(?:,(\\d{1,3}),(\\d{1,3})(?:,([ANS])([0-3])(?:,([01]))?)?)?,?");

    /** The conventions worth trying, the likeliest first. Programs get the details wrong, so the moves decide. */
    static List<BoardConvention> candidates(TaggedGame game, CheckersRules rules, boolean variantIsGuessed) {
        BoardConvention usual =
                new BoardConvention(rules.firstToMove(), Orientation.usual(rules, PdnDialect.isAlgebraic(game)));
        boolean setUp = game.tag("FEN").isPresent();
        Optional<BoardConvention> declared = declared(game, rules, usual);
        if (declared.isPresent()) {
            BoardConvention unturned = new BoardConvention(declared.get().first, usual.orientation);
            // Wrong numbering fails at once from the opening, but a position without moves would be turned unseen.
            boolean trusted = PdnDialect.isAlgebraic(game) || !setUp;
            return (trusted ? Stream.of(declared.get(), unturned, usual) : Stream.of(unturned, declared.get(), usual))
                    .distinct()
                    .toList();
        } else if (usual.first == Side.WHITE || !PdnDialect.isAlgebraic(game)) {
            return List.of(usual);
        } else if (variantIsGuessed && rules.kingsFly()) {
            // Turned round, pool would be a rival to nearly every Russian game.
            return List.of(usual);
        }
        // Sites that name squares as in chess seat the first player at the bottom, whom a FEN can only call White.
        boolean byTurn = game.tag("P1").isPresent();
        if (setUp) {
            return List.of(byTurn ? new BoardConvention(Side.WHITE, usual.orientation) : usual);
        }
        BoardConvention turned = new BoardConvention(usual.first, usual.orientation.turned());
        return byTurn ? List.of(turned, usual) : List.of(usual, turned);
    }

    private static Optional<BoardConvention> declared(TaggedGame game, CheckersRules rules, BoardConvention usual) {
        String type = game.tag("GameType").orElse("").replaceAll("\\s", "").toUpperCase(Locale.ROOT);
        if (!type.contains(",")
                || !GameTypes.of(rules.settings().variant()).equals(Optional.of(type.split(",", -1)[0]))) {
            return Optional.empty();
        }
        Matcher details = DETAILS.matcher(type);
        String size = Integer.toString(rules.squares().size());
        if (!details.matches()
                || (details.group(2) != null && !(size.equals(details.group(2)) && size.equals(details.group(3))))) {
            game.warnings()
                    .add(
                            game.root().line(),
                            "what GameType says after its number does not fit "
                                    + rules.settings().variant() + " checkers, and is ignored");
            return Optional.empty();
        }
        Side first = details.group(1).equals("W") ? Side.WHITE : Side.BLACK;
        if (details.group(4) == null || details.group(4).equals("N") == PdnDialect.isAlgebraic(game)) {
            return Optional.of(new BoardConvention(first, usual.orientation));
        }
        // As the first player sees it, 0 is the bottom left corner, 1 the bottom right, 2 top left and 3 top right.
        int corner = Integer.parseInt(details.group(5));
        boolean bottomLeftIsDark = details.group(6) == null
                ? Orientation.leftCornerIsDark(rules.squares(), Side.WHITE)
                : details.group(6).equals("0");
        Side firstRow = corner < 2 ? first : first.opponent();
        boolean cornerIsDark = bottomLeftIsDark == (corner == 0 || corner == 3);
        return Optional.of(new BoardConvention(
                first, new Orientation(rules.squares(), PdnDialect.isAlgebraic(game), firstRow, cornerIsDark)));
    }

    /** What follows the number in the {@code GameType} of a record that has the variant's own squares. */
    static String details(CheckersRules rules, Side first) {
        int size = rules.squares().size();
        boolean white = first == Side.WHITE;
        String notation = rules.isAlgebraic() ? (white ? "A0" : "A3") : (white ? "N2" : "N1");
        String inverted = Orientation.leftCornerIsDark(rules.squares(), Side.WHITE) ? "0" : "1";
        return (white ? ",W," : ",B,") + size + "," + size + "," + notation + "," + inverted;
    }

    /** The game as the variant names its squares, and set up if the other side starts. The original is left as it is. */
    Entry applyTo(Entry root, Checkers game) {
        boolean otherSideStarts = first != game.firstToMove();
        if (!otherSideStarts && !orientation.renames()) {
            return root;
        }
        Entry copy = renamed(root);
        TreeWalk.beneath(root, Entry::children, copy, (parent, entry) -> parent.add(renamed(entry)));
        if (otherSideStarts) {
            copy.property(Pdn.FIRST, List.of(Pdn.colour(first)));
            if (!(root.action() instanceof SetUp)) {
                CheckersBoard start = CheckersBoard.of(game.rules().start().grid(), first);
                copy.setAction(SetUp.of(new PdnFen(game).writePosition(start)));
            }
        }
        return copy;
    }

    private Entry renamed(Entry entry) {
        Entry copy = new Entry(entry.line(), entry.action());
        if (entry.action() instanceof Action.Play play) {
            copy.setAction(new Action.Play(play.side(), orientation.move(play.text())));
        } else if (entry.action() instanceof SetUp setUp && orientation.renames()) {
            setUp.position().map(orientation::position).map(SetUp::of).ifPresent(copy::setAction);
        }
        copy.setNotes(entry.notes());
        copy.setCurrent(entry.isCurrent());
        return copy;
    }
}
