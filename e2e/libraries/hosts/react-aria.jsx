import { Dialog, Modal, ModalOverlay } from 'react-aria-components';

export const Host = ({ report, children }) => (
  <ModalOverlay
    isOpen
    isDismissable
    onOpenChange={() => report('close')}
    style={{ position: 'fixed', inset: 0 }}
  >
    <Modal className="middle">
      <Dialog aria-label="A game">{children}</Dialog>
    </Modal>
  </ModalOverlay>
);
