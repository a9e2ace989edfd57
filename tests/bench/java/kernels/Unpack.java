import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/** Loads a level: unpacks a stream of bits, checks its CRC, and reads records from the bytes. */
public class Unpack extends Kernel {
    private static final int SIZE = 16384, RECORD = 8;
    private static final int[] CRC = new int[256];

    static {
        for (int i = 0; i < 256; i++) {
            int c = i;
            for (int bit = 0; bit < 8; bit++) {
                c = (c & 1) != 0 ? 0xedb88320 ^ c >>> 1 : c >>> 1;
            }
            CRC[i] = c;
        }
    }

    /** Any bits are a valid stream, so random ones serve. */
    private final byte[] packed = new byte[4 * SIZE];
    private int position, bits, bitCount;

    public Unpack() {
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (byte) random(256);
        }
    }

    int step() {
        byte[] level = unpack(random(SIZE));
        int crc = -1;
        for (int i = 0; i < level.length; i++) {
            crc = CRC[(crc ^ level[i]) & 0xff] ^ crc >>> 8;
        }
        try {
            return crc + readRecords(new DataInputStream(new ByteArrayInputStream(level)));
        } catch (IOException e) {
            return 0;
        }
    }

    private int take(int count) {
        while (bitCount < count) {
            bits = bits << 8 | packed[position++] & 0xff;
            bitCount += 8;
        }
        bitCount -= count;
        return bits >> bitCount & (1 << count) - 1;
    }

    private byte[] unpack(int start) {
        byte[] out = new byte[SIZE];
        position = start;
        bitCount = 0;
        for (int size = 0; size < SIZE;) {
            if (size == 0 || take(2) != 0) {
                out[size++] = (byte) take(8);
                continue;
            }
            int from = Math.max(0, size - 1 - take(10));
            for (int left = 3 + take(4); left > 0 && size < SIZE; left--) {
                out[size++] = out[from++];
            }
        }
        return out;
    }

    private static int readRecords(DataInputStream in) throws IOException {
        int sum = 0;
        for (int i = 0; i < SIZE / RECORD; i++) {
            sum += in.readUnsignedByte() * in.readShort() + in.readByte() + in.readInt();
        }
        return sum;
    }
}
