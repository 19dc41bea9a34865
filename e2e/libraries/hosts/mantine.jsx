import { MantineProvider, Modal } from '@mantine/core';
import '@mantine/core/styles.css';

export const Host = ({ report, children }) => (
  <MantineProvider>
    <Modal opened title="A game" onClose={() => report('close')}>
      {children}
    </Modal>
  </MantineProvider>
);
