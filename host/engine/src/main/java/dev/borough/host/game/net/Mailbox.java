package dev.borough.host.game.net;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** What has come from the other end, until a frame takes it. */
final class Mailbox implements Channel.Listener {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Letter(byte[] bytes, boolean isReliable) {}

    /** Half a minute, for a city that keeps its pace. */
    private static final int MOST_SILENT_FRAMES = 900;

    private final BlockingQueue<Letter> letters;
    private int silentFrames;
    private volatile boolean isClosed;
    private volatile boolean isFlooded;

    /** Datagrams may take half of its room, and the rest are lost. Reliable messages beyond it are a flood. */
    Mailbox(int room) {
        letters = new LinkedBlockingQueue<>(room);
    }

    @Override
    public void received(byte[] bytes, boolean isReliable) {
        if ((isReliable || letters.remainingCapacity() > letters.size())
                && !letters.offer(new Letter(bytes, isReliable))) isFlooded = true;
    }

    @Override
    public void closed() {
        isClosed = true;
    }

    /** Once in each frame: those that are there now. */
    List<Letter> take() {
        List<Letter> taken = new ArrayList<>();
        letters.drainTo(taken);
        silentFrames = taken.isEmpty() ? silentFrames + 1 : 0;
        return taken;
    }

    boolean isSilent() {
        return silentFrames > MOST_SILENT_FRAMES;
    }

    @Nullable
    Letter poll() {
        return letters.poll();
    }

    boolean isClosed() {
        return isClosed;
    }

    boolean isFlooded() {
        return isFlooded;
    }
}
