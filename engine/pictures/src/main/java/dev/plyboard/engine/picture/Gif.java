package dev.plyboard.engine.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Layouts as a looping GIF, made one at a time. Each frame holds only the pixels that changed. */
final class Gif {
    private static final String METADATA = "javax_imageio_gif_image_1.0";
    private static final int FRAME_CENTISECONDS = 80;
    private static final int LAST_FRAME_CENTISECONDS = 400;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final Canvas canvas;
    private final Palette palette;

    /** What the viewer shows so far. It starts as a value that no pixel has. */
    private final int[] shown;

    private Gif(PictureLayout largest, List<PictureLayout> samples) {
        canvas = new Canvas(largest);
        palette = new Palette(samples.stream().map(Canvas::painted).toList());
        shown = new int[largest.pixelsWide() * largest.pixelsHigh()];
        Arrays.fill(shown, 0x01000000);
    }

    static void write(int frames, IntFunction<PictureLayout> layouts, OutputStream out) throws IOException {
        PictureLayout largest = IntStream.range(0, frames)
                .mapToObj(layouts)
                .max(Comparator.comparingLong(layout -> (long) layout.pixelsWide() * layout.pixelsHigh()))
                .orElseThrow();
        Gif gif = new Gif(largest, List.of(layouts.apply(frames / 2), layouts.apply(frames - 1)));
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            gif.writer.setOutput(stream);
            gif.writer.prepareWriteSequence(null);
            for (int frame = 0; frame < frames; frame++) {
                gif.add(layouts.apply(frame), frame == 0, frame == frames - 1);
                stream.flush();
            }
            gif.writer.endWriteSequence();
        } finally {
            gif.writer.dispose();
        }
    }

    private void add(PictureLayout layout, boolean first, boolean last) throws IOException {
        Rectangle area = canvas.paint(layout);
        BufferedImage patch = changesIn(area);
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), parameters);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(METADATA);
        set(root, "ImageDescriptor", Map.of("imageLeftPosition", area.x, "imageTopPosition", area.y));
        int delay = last ? LAST_FRAME_CENTISECONDS : FRAME_CENTISECONDS;
        set(root, "GraphicControlExtension", Map.of("disposalMethod", "doNotDispose", "delayTime", delay));
        if (first) {
            root.appendChild(loopForever());
        }
        metadata.setFromTree(METADATA, root);
        writer.writeToSequence(new IIOImage(patch, null, metadata), parameters);
    }

    private BufferedImage changesIn(Rectangle area) {
        int[] pixels = ((DataBufferInt) canvas.image().getRaster().getDataBuffer()).getData();
        BufferedImage patch =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        byte[] indices = ((DataBufferByte) patch.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                int at = (area.y + y) * canvas.image().getWidth() + area.x + x;
                int colour = pixels[at] & 0xFFFFFF;
                indices[y * area.width + x] = colour == shown[at] ? (byte) Palette.UNCHANGED : palette.indexOf(colour);
                shown[at] = colour;
            }
        }
        return patch;
    }

    private static IIOMetadataNode loopForever() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    private static void set(IIOMetadataNode root, String element, Map<String, Object> attributes) {
        IIOMetadataNode node =
                (IIOMetadataNode) root.getElementsByTagName(element).item(0);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    }
}
