package dev.borough.host.ecs;

import dev.borough.api.ecs.Sketch;
import java.util.ArrayList;
import java.util.List;

/** What one system drew in its last update. A parallel loop may draw too. */
public final class Sketchbook implements Sketch {
    private static final int MOST_MARKS = 10_000;
    private static final int LONGEST_TEXT = 100;

    /** A line or, if it has text, a label. */
    public record Mark(float x, float y, float z, float toX, float toY, float toZ, int color, String text) {}

    private final List<Mark> marks = new ArrayList<>();
    private boolean isOpen;

    void turnPage(boolean isWatched) {
        isOpen = isWatched;
        if (!marks.isEmpty()) marks.clear();
    }

    List<Mark> marks() {
        return marks;
    }

    @Override
    public void line(float x, float y, float z, float toX, float toY, float toZ, int color) {
        if (isOpen) add(new Mark(x, y, z, toX, toY, toZ, color, ""));
    }

    @Override
    public void label(float x, float y, float z, String text) {
        // So that a mod fails or not whether or not somebody looks.
        int length = Math.min(text.length(), LONGEST_TEXT);
        if (isOpen && length > 0) add(new Mark(x, y, z, x, y, z, 0, text.substring(0, length)));
    }

    private synchronized void add(Mark mark) {
        if (marks.size() < MOST_MARKS && Float.isFinite(mark.x + mark.y + mark.z + mark.toX + mark.toY + mark.toZ))
            marks.add(mark);
    }
}
