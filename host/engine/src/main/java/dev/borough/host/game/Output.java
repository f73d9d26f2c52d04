package dev.borough.host.game;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import dev.borough.host.problem.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all: killed at any moment, or on a full disk, what was there before is still there. */
public final class Output {
    /** What goes in the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Output() {}

    /** @throws ProblemException if it was not written */
    public static void write(Path file, Content content) {
        write(file, false, content);
    }

    /** Like {@link #write}, but what the file held stays beside it, with {@code .bak} added to its name. */
    public static void writeKeepingBackup(Path file, Content content) {
        write(file, true, content);
    }

    public static Path backupOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".bak");
    }

    private static void write(Path file, boolean backUp, Content content) {
        try {
            // A link is written through, not replaced.
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            replace(target, content, () -> {
                if (backUp && exists && Files.size(target) > 0)
                    replace(backupOf(file.toAbsolutePath()), out -> Files.copy(target, out), () -> {});
            });
        } catch (IOException e) {
            throw Problem.error(Code.BAD_OUTPUT, "cannot write " + file + ": " + Text.reason(e))
                    .at(Place.of(file.toString()))
                    .withFix("check the folder, its permissions and the space on the disk")
                    .toException();
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void replace(Path target, Content content, Step beforeReplacing) throws IOException {
        Path draft = target.resolveSibling(".borough-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            beforeReplacing.run();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
