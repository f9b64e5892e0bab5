package dev.plyboard.cli.play.menu;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.fullscreen.Key;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.fullscreen.TypedText;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** The menu on the full screen: a list of the games with a picture of each, and then the form of the one chosen. */
public final class MenuScreen {
    private static final long GLANCE_MILLIS = 100;
    private static final int LIST_WIDTH = 22;
    private static final int FORM_WIDTH = 34;
    private static final int LABEL_WIDTH = 15;
    private static final int TOP = 2;

    /** Rows at the foot: two of words, and the keys. */
    private static final int FOOT = 3;

    private final FullScreen screen;
    private final Catalogue catalogue;
    private final boolean colourful;
    private final Function<Game<?, ?>, GameForm> forms;
    private final List<Catalogue.Listing> items = new ArrayList<>();
    private final MenuPreviews previews = new MenuPreviews();
    private final TypedText typed = new TypedText();
    private int item;
    private int row;
    private @Nullable GameForm form;
    private boolean chosen;

    public MenuScreen(FullScreen screen, Catalogue catalogue, boolean colourful, Function<Game<?, ?>, GameForm> forms) {
        this.screen = screen;
        this.catalogue = catalogue;
        this.colourful = colourful;
        this.forms = forms;
    }

    /** The game to start, or nothing if the user would rather resume the unfinished one that is described. */
    public Optional<GameForm> ask(Optional<String> unfinished) {
        unfinished.ifPresent(saved -> items.add(new Catalogue.Listing("", "Resume", saved)));
        items.addAll(Menu.gamesOf(catalogue));
        while (!chosen) {
            Frame frame = screen.blank();
            draw(frame);
            screen.show(frame);
            Optional<Key> key = Optional.empty();
            while (key.isEmpty() && frame.isAsLargeAs(screen.blank())) {
                key = screen.read(GLANCE_MILLIS);
            }
            key.ifPresent(pressed -> press(pressed, frame));
        }
        return Optional.ofNullable(form);
    }

    private void press(Key key, Frame frame) {
        int count = form == null ? items.size() : form.rows().size() + 1;
        switch (key.kind()) {
            case UP, BACK_TAB, WHEEL_UP -> select(Math.floorMod(selected() - 1, count));
            case DOWN, TAB, WHEEL_DOWN -> select((selected() + 1) % count);
            case HOME, PAGE_UP -> select(0);
            case END, PAGE_DOWN -> select(count - 1);
            case LEFT -> step(-1);
            case RIGHT -> step(1);
            case ENTER -> enter();
            case CLICK -> frame.click(key.column(), key.row());
            case LEAVE, END_OF_INPUT -> throw new Menu.LeftException();
            case ESCAPE -> {
                if (form == null && typed.isEmpty()) {
                    throw new Menu.LeftException();
                }
                typed.take();
                form = null;
            }
            default -> {
                if (typed.edit(key) || (form != null && key.kind() == Key.Kind.BACKSPACE)) {
                    takeTyped();
                }
            }
        }
    }

    /** Typing finds a game in the list, and in the form fills the row in. */
    private void takeTyped() {
        String text = Spelling.normalise(typed.text());
        if (form == null) {
            List<String> names =
                    items.stream().map(one -> Spelling.normalise(one.title())).toList();
            Stream.<Predicate<Integer>>of(
                            index -> names.get(index).equals(text),
                            index -> names.get(index).startsWith(text)
                                    || items.get(index).id().startsWith(text),
                            index -> names.get(index).contains(text))
                    .flatMap(test -> IntStream.range(0, names.size()).boxed().filter(test))
                    .findFirst()
                    .ifPresent(index -> item = index);
        } else if (row < form.rows().size()) {
            form.set(form.rows().get(row), text);
        }
    }

    private int selected() {
        return form == null ? item : row;
    }

    private void select(int index) {
        typed.take();
        if (form == null) {
            item = index;
        } else {
            row = index;
        }
    }

    private void step(int way) {
        typed.take();
        if (form != null && row < form.rows().size()) {
            form.step(form.rows().get(row), way);
        }
    }

    private void enter() {
        String id = items.get(item).id();
        if (form == null && !id.isEmpty()) {
            form = forms.apply(catalogue.get(id));
            select(0);
            return;
        }
        try {
            preview();
            chosen = true;
        } catch (BadInputException shown) {
            // The form already says what is wrong.
        }
    }

    private void draw(Frame frame) {
        int room = frame.height() - FOOT;
        String title = form == null ? "Plyboard" : items.get(item).title();
        frame.put(
                1,
                0,
                StyledText.join(
                        StyledText.of(title, StyledText.STRONG),
                        StyledText.of(form == null ? " " + typed.text() : "")));
        String words = form == null ? drawList(frame, room) : drawForm(frame, form, room);
        AttributedStyle style = StyledText.PLAIN;
        try {
            preview()
                    .ifPresent(scene ->
                            MenuPreviews.drawOn(frame, scene, colourful, form == null ? LIST_WIDTH : FORM_WIDTH, room));
        } catch (BadInputException wrong) {
            words = String.valueOf(wrong.getMessage());
            style = StyledText.styleOf(Style.BAD, colourful);
        }
        List<AttributedString> rows = StyledText.wrap(words, style, frame.width() - 1);
        IntStream.range(0, Math.min(FOOT - 1, rows.size()))
                .forEach(index -> frame.put(1, room + index, rows.get(index)));
        frame.put(
                1,
                frame.height() - 1,
                StyledText.of(
                        form == null
                                ? "Arrows or a name choose, Enter goes on, Esc leaves"
                                : "Left and Right change a setting, or type one; Enter plays, Esc goes back",
                        StyledText.QUIET));
    }

    /** Draws the list, and gives the words about the game that is selected. A second click on a game chooses it. */
    private String drawList(Frame frame, int room) {
        drawRows(
                frame,
                room,
                items.stream()
                        .map(one -> StyledText.fit(StyledText.of(one.title()), LIST_WIDTH - 4)
                                .toString())
                        .toList(),
                (index, column) -> {
                    if (index == item) {
                        enter();
                    } else {
                        select(index);
                    }
                });
        return items.get(item).summary();
    }

    private String drawForm(Frame frame, GameForm filling, int room) {
        List<GameForm.Row> rows = filling.rows();
        row = Math.min(row, rows.size());
        List<String> texts = new ArrayList<>();
        for (GameForm.Row one : rows) {
            String value = filling.value(one).isEmpty() ? "usual" : filling.value(one);
            texts.add(StyledText.fit(StyledText.of(one.label()), LABEL_WIDTH - 2) + "< "
                    + StyledText.fit(StyledText.of(value), FORM_WIDTH - LABEL_WIDTH - 5) + ">");
        }
        texts.add("[Play]");
        drawRows(frame, room, texts, (index, column) -> {
            select(index);
            if (index == rows.size()) {
                enter();
            } else if (column >= LABEL_WIDTH - 2) {
                step(column <= LABEL_WIDTH ? -1 : 1);
            }
        });
        return row == rows.size() ? "" : rows.get(row).help().apply(filling.value(rows.get(row)));
    }

    private void drawRows(Frame frame, int room, List<String> texts, BiConsumer<Integer, Integer> onClick) {
        int shown = Math.max(1, Math.min(texts.size(), room - TOP));
        int first = selected() < shown ? 0 : Math.min(selected() / shown * shown, texts.size() - shown);
        for (int index = first; index < first + shown; index++) {
            int clicked = index;
            AttributedString text = StyledText.of(
                    " " + texts.get(index) + " ", index == selected() ? StyledText.CHOSEN : StyledText.PLAIN);
            frame.put(0, TOP + index - first, text, column -> onClick.accept(clicked, column));
        }
        if (shown < texts.size()) {
            frame.put(1, 1, StyledText.of(selected() + 1 + " of " + texts.size(), StyledText.QUIET));
        }
    }

    /** In the list a game under way, and in the form its start; or a {@link BadInputException} that says what is wrong. */
    private Optional<Scene> preview() {
        return Optional.of(items.get(item).id())
                .filter(id -> !id.isEmpty())
                .map(catalogue::get)
                .map(game -> form == null ? previews.underWay(game) : previews.atStart(game, form));
    }
}
