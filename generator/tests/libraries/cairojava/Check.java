import cairojava.Cairo;
import cairojava.Format;
import cairojava.LineCap;
import cairojava.Matrix;
import cairojava.Pattern;
import cairojava.Status;
import cairojava.Surface;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

public class Check {
    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("locks", ".png");
        try (Surface surface = Surface.imageCreate(Format.RGB24, 40, 20);
                Cairo cairo = Cairo.create(surface);
                Pattern red = Pattern.createRgb(1, 0, 0)) {
            cairo.setSource(red);
            cairo.setLineWidth(10);
            cairo.setDash(new double[] {10, 10}, 0);
            cairo.moveTo(0, 10);
            cairo.lineTo(40, 10);
            System.out.println(cairo.getCurrentPoint().x() + " " + cairo.getDashCount() + " " + red.getRgba().red());
            System.out.println(cairo.getLineCap() == LineCap.BUTT);
            cairo.stroke();
            surface.writeToPng(file.toString());

            Matrix twice = new Matrix();
            twice.initScale(2, 3);
            System.out.println(twice.multiply(twice));
            red.getLinearPoints();
        } catch (Status.Thrown e) {
            System.out.println(e.status() + ": " + e.getMessage());
        }
        var image = ImageIO.read(file.toFile());
        System.out.printf("%x %x%n", image.getRGB(5, 10), image.getRGB(15, 10));
        Files.delete(file);
    }
}
