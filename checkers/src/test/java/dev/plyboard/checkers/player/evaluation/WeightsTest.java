package dev.plyboard.checkers.player.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The bundled file is the fixture of version 1. */
class WeightsTest {
    @Test
    void theBundledFileIsWrittenAsItWasRead() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Weights.learned().write(file);
        byte[] written = new GZIPInputStream(new ByteArrayInputStream(file.toByteArray())).readAllBytes();
        assertThat(written).startsWith('P', 'L', 'Y', 'W', 0, 0, 0, 1).isEqualTo(bundled());
    }

    @Test
    void anotherVersionIsRefused() throws IOException {
        byte[] later = bundled();
        later[7] = 2;
        assertRefused(later);
    }

    @Test
    void aFileOfAnotherLengthIsRefused() throws IOException {
        assertRefused(Arrays.copyOf(bundled(), 1000));
        assertRefused(Arrays.copyOf(bundled(), bundled().length + 2));
    }

    private static byte[] bundled() throws IOException {
        try (InputStream file = new GZIPInputStream(Weights.class.getResourceAsStream("english.weights"))) {
            return file.readAllBytes();
        }
    }

    private static void assertRefused(byte[] content) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (GZIPOutputStream zipped = new GZIPOutputStream(file)) {
            zipped.write(content);
        }
        assertThatIOException()
                .isThrownBy(() -> Weights.read(new ByteArrayInputStream(file.toByteArray())))
                .withMessage("these are not checkers weights of version 1");
    }
}
