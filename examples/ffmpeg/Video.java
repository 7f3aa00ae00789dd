import static org.infobind.ffmpeg.Av.*;

import org.infobind.BytePointer;
import org.infobind.PointerScope;
import org.infobind.ffmpeg.*;

/** Encodes frames that grow brighter to the file that its argument names, and decodes them. */
public class Video {
  static final int WIDTH = 160;
  static final int HEIGHT = 120;
  static final int FRAMES = 25;

  public static void main(String[] args) {
    try (PointerScope scope = new PointerScope()) {
      encode(args[0]);
      decode(args[0]);
    }
  }

  static int check(int status) {
    if (status >= 0) return status;
    BytePointer message = new BytePointer(AV_ERROR_MAX_STRING_SIZE);
    av_strerror(status, message, message.capacity());
    throw new IllegalStateException(message.getString());
  }

  static int brightness(long frame) {
    return 30 + 8 * (int) frame;
  }

  static void encode(String file) {
    AVFormatContext output = new AVFormatContext(null);
    check(avformat_alloc_output_context2(output, null, null, file));
    AVCodec codec = avcodec_find_encoder(AV_CODEC_ID_MPEG4);
    AVCodecContext encoder = avcodec_alloc_context3(codec);
    encoder.width(WIDTH).height(HEIGHT).pix_fmt(AV_PIX_FMT_YUV420P).time_base(av_make_q(1, 25));
    encoder.flags(AV_CODEC_FLAG_GLOBAL_HEADER);
    check(avcodec_open2(encoder, codec, (AVDictionary) null));
    AVStream stream = avformat_new_stream(output, null);
    check(avcodec_parameters_from_context(stream.codecpar(), encoder));
    AVIOContext io = new AVIOContext(null);
    check(avio_open(io, file, AVIO_FLAG_WRITE));
    check(avformat_write_header(output.pb(io), (AVDictionary) null));

    AVFrame frame = av_frame_alloc().width(WIDTH).height(HEIGHT).format(AV_PIX_FMT_YUV420P);
    check(av_frame_get_buffer(frame, 0));
    AVPacket packet = av_packet_alloc();
    for (int i = 0; i <= FRAMES; i++) {
      // A null frame asks the encoder for what it still holds.
      check(avcodec_send_frame(encoder, i < FRAMES ? paint(frame.pts(i)) : null));
      while (avcodec_receive_packet(encoder, packet) == 0) {
        av_packet_rescale_ts(packet, encoder.time_base(), stream.time_base());
        check(av_interleaved_write_frame(output, packet));
      }
    }
    check(av_write_trailer(output));
    check(avio_close(io));
  }

  static AVFrame paint(AVFrame frame) {
    check(av_frame_make_writable(frame));
    for (int plane = 0; plane < 3; plane++) {
      long rows = plane == 0 ? HEIGHT : HEIGHT / 2;
      frame.data(plane)
          .capacity(rows * frame.linesize(plane))
          .fill(plane == 0 ? brightness(frame.pts()) : 128);
    }
    return frame;
  }

  static void decode(String file) {
    AVFormatContext input = new AVFormatContext(null);
    check(avformat_open_input(input, file, null, (AVDictionary) null));
    AVCodecParameters parameters = input.streams(0).codecpar();
    AVCodec codec = avcodec_find_decoder(parameters.codec_id());
    AVCodecContext decoder = avcodec_alloc_context3(codec);
    check(avcodec_parameters_to_context(decoder, parameters));
    check(avcodec_open2(decoder, codec, (AVDictionary) null));

    AVFrame frame = av_frame_alloc();
    AVPacket packet = av_packet_alloc();
    int frames = 0;
    int worst = 0;
    for (boolean hasMore = true; hasMore; av_packet_unref(packet)) {
      hasMore = av_read_frame(input, packet) == 0;
      check(avcodec_send_packet(decoder, hasMore ? packet : null));
      while (avcodec_receive_frame(decoder, frame) == 0) {
        int middle = frame.data(0).get(HEIGHT / 2 * frame.linesize(0) + WIDTH / 2) & 0xff;
        worst = Math.max(worst, Math.abs(middle - brightness(frames++)));
      }
    }
    System.out.println("Decoded " + frames + " frames of " + decoder.width() + " by "
        + decoder.height() + ", whose brightness is off by at most " + worst);
  }
}
