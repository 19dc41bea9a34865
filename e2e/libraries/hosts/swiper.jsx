import 'swiper/css';
import { Keyboard } from 'swiper/modules';
import { Swiper, SwiperSlide } from 'swiper/react';

export const Host = ({ report, children }) => (
  <Swiper
    modules={[Keyboard]}
    keyboard
    initialSlide={1}
    onSliderFirstMove={() => report('drag')}
    onKeyPress={(_, code) => report(`key ${code}`)}
  >
    <SwiperSlide>Before</SwiperSlide>
    <SwiperSlide>{children}</SwiperSlide>
    <SwiperSlide>After</SwiperSlide>
  </Swiper>
);
