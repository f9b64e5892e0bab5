package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.protocol.host.NamedEngines;
import dev.plyboard.engine.record.text.TextEncoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file in the data folder that names outside engines. */
public record EnginesFile(DataFolder data) {
    private static final int MOST_BYTES = 1 << 20;

    /** Its engines, which are none if there is no such file. */
    public NamedEngines read() {
        Path file = data.resolve("engines.txt");
        try {
            if (!Files.exists(file)) {
                return NamedEngines.NONE;
            } else if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 1 MB");
            }
            return NamedEngines.read(TextEncoding.decode(Files.readAllBytes(file)), file);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + file + ": " + StorageException.reason(e), e);
        }
    }
}
