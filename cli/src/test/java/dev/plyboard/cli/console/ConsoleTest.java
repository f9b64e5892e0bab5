package dev.plyboard.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ConsoleTest {
    @TempDir
    Path folder;

    @Test
    void aReaderThatHasLeftIsNoLossInAnyLanguage() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        try (var reader = new java.io.RandomAccessFile(pipe.toFile(), "rw")) {
            assertThat(lossOn(reader.getFD(), "断开的管道")).isEmpty();
        }
    }

    @Test
    void aFullDiskIsALoss() throws IOException {
        try (var file = new FileOutputStream(folder.resolve("out").toFile())) {
            assertThat(lossOn(file.getFD(), "设备上没有空间")).contains("设备上没有空间");
        }
    }

    @Test
    void afterASignalOnlyWhoeverTidiesTheTerminalIsHeard() throws InterruptedException {
        var terminal = new ByteArrayOutputStream();
        var console = new Console(InputStream.nullInputStream(), terminal, terminal, Screen.PIPES);
        Thread hook = new Thread(() -> {
            console.silenceOtherThreads();
            console.say("wiped");
        });
        hook.start();
        hook.join();

        console.say("a secret");
        console.error("the terminal has been closed");

        assertThat(terminal.toString(UTF_8)).isEqualToIgnoringNewLines("wiped");
    }

    private static Optional<String> lossOn(FileDescriptor descriptor, String message) {
        var failing = new FileOutputStream(descriptor) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                throw new IOException(message);
            }
        };
        var console =
                new Console(InputStream.nullInputStream(), failing, OutputStream.nullOutputStream(), Screen.PIPES);
        console.out().println("a line");
        return console.loss();
    }
}
