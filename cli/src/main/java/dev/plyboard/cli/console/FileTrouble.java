package dev.plyboard.cli.console;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** The JDK's file errors in words. Several of them carry nothing but a path. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String describe(IOException trouble) {
        String message = String.valueOf(trouble.getMessage());
        if (trouble instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        } else if (trouble instanceof AccessDeniedException) {
            return message + ": permission denied";
        } else if (trouble instanceof FileAlreadyExistsException) {
            return message + ": already exists";
        }
        return trouble instanceof NotDirectoryException ? message + ": not a folder" : message;
    }
}
