package dev.borough.bench;

import de.thetaphi.forbiddenapis.Checker;
import de.thetaphi.forbiddenapis.ForbiddenApiException;
import de.thetaphi.forbiddenapis.Logger;
import de.thetaphi.forbiddenapis.ParseException;
import dev.borough.bench.mod.Task;
import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.math3.util.FastMath;

/** Reads a jar that holds a whole library, and finds the places in it that are not allowed. */
final class CheckTrial implements Trial {
    private final Path jar = Scratch.file();
    private final boolean isPeer;
    private boolean found;

    CheckTrial(Task task, boolean isPeer) {
        this.isPeer = isPeer;
        Class<?> library = task == Task.CHECK_FASTUTIL ? IntList.class : FastMath.class;
        try {
            Files.copy(
                    Path.of(library.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI()),
                    jar,
                    StandardCopyOption.REPLACE_EXISTING);
            try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                Files.writeString(inside.getPath("mod.json"), "{\"id\": \"library\", \"version\": \"1\"}");
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void run() {
        found = isPeer
                ? peerFinds()
                : City.builder().check(List.of(jar)).problems().stream()
                        .anyMatch(problem -> problem.code() == Code.FORBIDDEN_API);
    }

    /** With only its two nearest lists, which are far shorter than Borough's, and with nothing logged. */
    private boolean peerFinds() {
        Checker checker =
                new Checker(new Silence(), ClassLoader.getPlatformClassLoader(), Checker.Option.FAIL_ON_VIOLATION);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            checker.addBundledSignatures("jdk-unsafe", "17");
            checker.addBundledSignatures("jdk-system-out", null);
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class"))
                    checker.streamReadClassToCheck(zip.getInputStream(entry), entry.getName());
            }
            checker.run();
            return false;
        } catch (ForbiddenApiException e) {
            if (!String.valueOf(e.getMessage()).contains("Check for forbidden API calls failed"))
                throw new IllegalStateException(e);
            return true;
        } catch (IOException | ParseException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Their rules differ, so they agree only in finding something. */
    @Override
    public double result() {
        return found ? 1 : 0;
    }

    @Override
    public void close() {
        Scratch.delete(jar);
    }

    private static final class Silence implements Logger {
        @Override
        public void error(String message) {}

        @Override
        public void warn(String message) {}

        @Override
        public void info(String message) {}

        @Override
        public void debug(String message) {}
    }
}
