package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Grid;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.problem.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A buffer on the city's own entity, read as rows of cells. It is empty until it is first written. */
final class CityGrid<T> extends Route<T> implements Grid.Writable<T> {
    static final int MOST_CELLS = 1 << 24;

    private final Entity city;
    private final int cellSize;
    private final Parameter parameter;
    private final Map<Class<?>, Loop> loops = new HashMap<>();
    private @Nullable Frame frame;

    /** Where the cells lie. */
    private record Frame(float x, float z, int columns, int rows) {}

    CityGrid(Access access, Class<T> cell, boolean writable, Entity city) {
        super(access, cell, Form.GRID, writable);
        this.city = city;
        cellSize = binding.type.schema.cellSize();
        parameter = new Parameter(binding.layout, true, false, null);
    }

    /** Not known during set-up, which comes before the map. */
    private Frame frame() {
        access.requireRunning(this);
        if (frame != null) return frame;
        Extent extent = Extent.of(access.storage, city);
        int columns = extent.columns(cellSize);
        int rows = extent.rows(cellSize);
        if ((long) columns * rows > MOST_CELLS) {
            throw access.misuse("needs more than " + Text.count(MOST_CELLS, "cell") + " for " + binding.type
                    + " on this map: give it a larger cellSize");
        }
        Frame worked = new Frame(extent.minX, extent.minZ, columns, rows);
        frame = worked;
        return worked;
    }

    @Override
    public int columns() {
        return frame().columns;
    }

    @Override
    public int rows() {
        return frame().rows;
    }

    @Override
    public int columnAt(float x) {
        return nearest(x - frame().x, columns());
    }

    @Override
    public int rowAt(float z) {
        return nearest(z - frame().z, rows());
    }

    private int nearest(float metres, int cells) {
        return Math.max(0, Math.min((int) (metres / cellSize), cells - 1));
    }

    @Override
    public float x(int column) {
        return frame().x + (column + 0.5f) * cellSize;
    }

    @Override
    public float z(int row) {
        return frame().z + (row + 0.5f) * cellSize;
    }

    private int index(int column, int row) {
        Frame cells = frame();
        if (column >= 0 && column < cells.columns && row >= 0 && row < cells.rows) return row * cells.columns + column;
        throw access.misuse("asked for column " + column + ", row " + row + " of " + binding.type + ", which has "
                + cells.columns + " by " + cells.rows);
    }

    @Override
    public T get(int column, int row) {
        return get(column, row, binding.create());
    }

    @Override
    public T get(int column, int row, T into) {
        int index = index(column, row);
        Elements cells = elementsIfAny(city);
        return cells == null
                ? binding.load(binding.type.fieldDefaults.arrays, 0, into)
                : binding.load(cells.columns.arrays, index, into);
    }

    private Elements writable() {
        int count = columns() * rows();
        Elements cells = elementsForWriting(city);
        if (cells.size() == 0) binding.type.fieldDefaults.fill(0, cells.columns, cells.extend(count), count);
        return cells;
    }

    @Override
    public void set(int column, int row, T cell) {
        int index = index(column, row);
        check(binding, cell);
        binding.store(writable().columns.arrays, index, cell);
    }

    @Override
    public void update(int column, int row, Consumer<T> change) {
        set(column, row, edit(get(column, row), change));
    }

    @Override
    public void updateAll(Each.Of1<T> change) {
        Elements cells = writable();
        Loop loop =
                loops.computeIfAbsent(change.getClass(), type -> new Loops(List.of(parameter), change, 1).without(0));
        claim.edit(
                cells,
                all -> loop.run(change, new Columns[] {all.columns}, new int[1], new int[0], slots, 0, all.size()));
    }
}
