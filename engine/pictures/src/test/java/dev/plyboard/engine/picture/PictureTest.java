package dev.plyboard.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Paint;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.testing.Noughts;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class PictureTest {
    private final Noughts game = new Noughts();
    private final Node<GridBoard, Point> won = new GameTree<>(game)
            .root()
            .play("a1")
            .play("b1")
            .play("a2")
            .play("b2")
            .play("a3");

    @Test
    void anSvgShowsCoordinatesMoveNumbersAndTheResult() throws Exception {
        assertThat(texts(Picture.SVG.of(won, game, Picture.ALL_MOVES)))
                .containsExactly(
                        "a",
                        "b",
                        "c",
                        "1",
                        "2",
                        "3",
                        "5",
                        "3",
                        "4",
                        "1",
                        "2",
                        "Move 5: a3. Black wins: three in a row");
    }

    @Test
    void onlyTheLatestMovesAreNumberedWhenAsked() {
        assertThat(Slide.of(won, game, 2).scene().view().places())
                .filteredOn(place -> !place.text().isEmpty())
                .extracting(place -> place.cell() + "=" + place.text())
                .containsExactly("a3=5", "b2=4");
    }

    @Test
    void markupAndControlCharactersInALabelStayText() throws Exception {
        won.setNotes(new Notes("", Map.of(), Map.of(new Point(2, 2), "</text><script>&\033\uFFFF"), Map.of()));
        assertThat(texts(Picture.SVG.of(won, game, 0))).contains("</text><script>&\\u001b\uFFFD");
    }

    @Test
    void markupInArtAndItsNameStaysText() throws Exception {
        String markup = "\"/><script>alert(1)</script>";
        Piece piece = new Piece(Side.BLACK, markup, markup).withArt(markup).withRotation(90);
        Scene scene = alone(piece, Art.of(markup).text(markup, 50, Paint.INK));
        byte[] svg = Picture.SVG.of(List.of(new Slide(scene, "")));
        assertThat(texts(svg)).containsExactly(markup);
        assertThat(new String(svg, StandardCharsets.UTF_8)).doesNotContain("<script");
    }

    @Test
    void artIsPaintedInItsSidesColourAndTurnedClockwise() throws IOException {
        Piece piece = Piece.of(Side.BLACK).withArt("top half").withRotation(90);
        Scene scene = alone(piece, Art.of("▀").fill("M0 0 H100 V50 H0 Z", Paint.SIDE));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Picture.PNG.of(List.of(new Slide(scene, "")))));
        int low = image.getHeight() * 2 / 3;
        assertThat(image.getRGB(image.getWidth() * 2 / 3, low)).isEqualTo(Colours.opaque(Look.BLACK.rgb()));
        assertThat(image.getRGB(image.getWidth() / 3, low)).isEqualTo(0xFF336699);
    }

    @Test
    void everyMarkIsDrawnDifferently() {
        Scene scene = Scene.of(won.path().get(1));
        assertThat(Stream.of(Mark.values())
                        .map(mark -> new Slide(scene.withMark(mark, List.of(new Point(1, 1))), ""))
                        .map(slide -> new String(Picture.SVG.of(List.of(slide)), StandardCharsets.UTF_8)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPngHasTheStonesWhereTheViewPutsThem() throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Picture.PNG.of(won, game, 0)));
        PictureLayout layout = PictureLayout.of(new Slide(Scene.of(won), ""));
        int row = (int) ((2 - layout.bounds().getMinY()) * layout.scale());
        assertThat(IntStream.range(0, 3)
                        .map(x -> image.getRGB((int) ((x - layout.bounds().getMinX()) * layout.scale()), row))
                        .mapToObj(colour -> colour
                                        == Colours.of(Scene.of(won).view().surface())
                                                .ground()
                                ? "empty"
                                : Colours.isDark(colour) ? "black" : "white"))
                .containsExactly("black", "white", "empty");
    }

    @Test
    void aGifHasAFrameForEachPositionAndEndsAsThePng() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(Picture.GIF.of(won, game, 9))));
        BufferedImage png = ImageIO.read(new ByteArrayInputStream(Picture.PNG.of(won, game, 9)));
        BufferedImage screen = new BufferedImage(png.getWidth(), png.getHeight(), BufferedImage.TYPE_INT_RGB);
        assertThat(reader.getNumImages(true)).isEqualTo(6);
        for (int frame = 0; frame < 6; frame++) {
            var metadata = (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
            var place =
                    (Element) metadata.getElementsByTagName("ImageDescriptor").item(0);
            int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
            int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
            screen.getGraphics().drawImage(reader.read(frame), left, top, null);
        }
        int worst = 0;
        for (int y = 0; y < png.getHeight(); y++) {
            for (int x = 0; x < png.getWidth(); x++) {
                worst = Math.max(worst, Math.abs((png.getRGB(x, y) >> 8 & 0xFF) - (screen.getRGB(x, y) >> 8 & 0xFF)));
            }
        }
        assertThat(worst).as("the largest error in green, of 255").isLessThan(40);
    }

    @Test
    void anOverlongAnimationIsRefused() {
        List<Slide> slides = Collections.nCopies(Picture.MOST_FRAMES + 1, new Slide(Scene.of(won), ""));
        assertThatThrownBy(() -> Picture.GIF.of(slides))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at most 2000");
    }

    @Test
    void theKindComesFromTheFileName() {
        assertThat(Picture.forFile("Final.PNG")).isEqualTo(Picture.PNG);
        assertThatThrownBy(() -> Picture.forFile("final.jpg")).hasMessageContaining(".svg, .png or .gif");
    }

    private static Scene alone(Piece piece, Art art) {
        Place place = Place.of(new Point(0, 0), 0, 0, Place.Shape.TILE)
                .withColour(0x336699)
                .withPiece(piece);
        return new Scene(View.of(List.of(place)), List.of(Look.BLACK), Object::toString, Map.of(piece.art(), art));
    }

    private static List<String> texts(byte[] svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(index -> texts.item(index).getTextContent())
                .toList();
    }
}
